/** The light of a frame as shaders take it: the sun and its shadow maps, local lights, the sky and fog. */
@NullMarked
package dev.karakuri.gdx.internal.light;

import org.jspecify.annotations.NullMarked;
