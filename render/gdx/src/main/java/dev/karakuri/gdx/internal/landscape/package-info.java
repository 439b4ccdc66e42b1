/** Draws sky, ground, props and lamps. Not API. */
@NullMarked
package dev.karakuri.gdx.internal.landscape;

import org.jspecify.annotations.NullMarked;
