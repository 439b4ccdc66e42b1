/** Fifth, in each tick: swings the tails of spring bones by Verlet steps, and makes springs of rigid bodies. */
@NullMarked
package dev.karakuri.animation.internal.springs;

import org.jspecify.annotations.NullMarked;
