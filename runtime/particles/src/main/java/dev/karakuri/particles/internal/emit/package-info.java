/** Stage 2: when particles are born, and where and how they start. */
@NullMarked
package dev.karakuri.particles.internal.emit;

import org.jspecify.annotations.NullMarked;
