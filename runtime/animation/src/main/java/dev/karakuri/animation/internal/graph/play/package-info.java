/** An animator's last stage: one character's state, how time changes it, its pose and its snapshot. */
@NullMarked
package dev.karakuri.animation.internal.graph.play;

import org.jspecify.annotations.NullMarked;
