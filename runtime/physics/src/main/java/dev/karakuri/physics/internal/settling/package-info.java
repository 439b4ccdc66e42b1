/** Last in a tick: puts back what has come off its joint, and lets what is undisturbed fall asleep. */
@NullMarked
package dev.karakuri.physics.internal.settling;

import org.jspecify.annotations.NullMarked;
