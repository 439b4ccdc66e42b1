/** The libGDX renderer and AssetManager loaders. */
@NullMarked
package dev.karakuri.gdx;

import org.jspecify.annotations.NullMarked;
