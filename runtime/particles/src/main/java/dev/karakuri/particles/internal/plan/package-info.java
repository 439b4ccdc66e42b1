/** Stage 1, once for each effect: its settings become tables, channels and capacities. */
@NullMarked
package dev.karakuri.particles.internal.plan;

import org.jspecify.annotations.NullMarked;
