/** Stage 3: where particles are kept, and how they move, collide and die. */
@NullMarked
package dev.karakuri.particles.internal.simulate;

import org.jspecify.annotations.NullMarked;
