/** Culls, queues, skins and shades characters. */
@NullMarked
package dev.karakuri.gdx.internal.character;

import org.jspecify.annotations.NullMarked;
