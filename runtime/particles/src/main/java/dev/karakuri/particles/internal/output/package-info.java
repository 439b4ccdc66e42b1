/** Stage 4: particles become the records that a renderer draws. */
@NullMarked
package dev.karakuri.particles.internal.output;

import org.jspecify.annotations.NullMarked;
