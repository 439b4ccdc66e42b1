/** What every stage uses: boxes, packed discs, a spatial index, random numbers and checks of arguments. */
@NullMarked
package dev.karakuri.scatter.internal.math;

import org.jspecify.annotations.NullMarked;
