/** Checks of arguments, and the limits of an effect. */
@NullMarked
package dev.karakuri.particles.internal.check;

import org.jspecify.annotations.NullMarked;
