/** Arithmetic that gives the same bits everywhere: time, chance, noise, colours and shapes. */
@NullMarked
package dev.karakuri.particles.internal.math;

import org.jspecify.annotations.NullMarked;
