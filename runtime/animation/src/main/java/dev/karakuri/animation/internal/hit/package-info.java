/** Beside skinning: capsules on bones, fitted to a mesh and met by rays and blades. */
@NullMarked
package dev.karakuri.animation.internal.hit;

import org.jspecify.annotations.NullMarked;
