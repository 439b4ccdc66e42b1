/** Third, tiles are made on demand, each after those that it depends on, and cached. */
@NullMarked
package dev.karakuri.scatter.internal.tiles;

import org.jspecify.annotations.NullMarked;
