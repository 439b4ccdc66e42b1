/** Particle effects and their simulation. */
@NullMarked
package dev.karakuri.particles;

import org.jspecify.annotations.NullMarked;
