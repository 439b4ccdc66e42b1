/** Bakes a motion made on one humanoid rig into keys for another. */
@NullMarked
package dev.karakuri.animation.internal.retarget;

import org.jspecify.annotations.NullMarked;
