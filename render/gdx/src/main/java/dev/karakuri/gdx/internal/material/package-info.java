/** Shades a run of triangles: one class for each kind of material, with its textures and shader variants. */
@NullMarked
package dev.karakuri.gdx.internal.material;

import org.jspecify.annotations.NullMarked;
