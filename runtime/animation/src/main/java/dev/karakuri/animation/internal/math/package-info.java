/** Rigid transforms, affine matrices and colours, in plain arrays. */
@NullMarked
package dev.karakuri.animation.internal.math;

import org.jspecify.annotations.NullMarked;
