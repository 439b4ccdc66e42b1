/** Stage 1: plays a scene to a time, with its physics, and finds the loops of sprite clips. */
@NullMarked
package dev.karakuri.bake.internal.playback;

import org.jspecify.annotations.NullMarked;
