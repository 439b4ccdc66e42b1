/** Boxes, angles, intervals and growing arrays, for every stage. */
@NullMarked
package dev.karakuri.collision.internal.math;

import org.jspecify.annotations.NullMarked;
