/** The packed skeleton, the buffer of a pose, and the pass from local to model space. */
@NullMarked
package dev.karakuri.animation.internal.skeleton;

import org.jspecify.annotations.NullMarked;
