/** Finds the human body in a rig, by its names or its shape, and the T pose of that body. */
@NullMarked
package dev.karakuri.animation.internal.humanoid;

import org.jspecify.annotations.NullMarked;
