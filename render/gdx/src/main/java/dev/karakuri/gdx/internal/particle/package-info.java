/** Draws the particles of effects. */
@NullMarked
package dev.karakuri.gdx.internal.particle;

import org.jspecify.annotations.NullMarked;
