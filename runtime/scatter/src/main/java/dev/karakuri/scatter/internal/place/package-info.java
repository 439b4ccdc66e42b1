/** Second, the discs of one tile find room among those of its neighbours. */
@NullMarked
package dev.karakuri.scatter.internal.place;

import org.jspecify.annotations.NullMarked;
