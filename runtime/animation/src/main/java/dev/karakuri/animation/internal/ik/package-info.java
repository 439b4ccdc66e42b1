/** Fourth: bends a blended pose by appends, IK chains and constraints. */
@NullMarked
package dev.karakuri.animation.internal.ik;

import org.jspecify.annotations.NullMarked;
