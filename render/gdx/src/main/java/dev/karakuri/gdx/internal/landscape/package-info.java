/** Draws sky, ground, props and lamps. */
@NullMarked
package dev.karakuri.gdx.internal.landscape;

import org.jspecify.annotations.NullMarked;
