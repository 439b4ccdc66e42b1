/** Collision for libGDX's sprites and tile maps, and a texture that follows dug ground. */
@NullMarked
package dev.karakuri.gdxcollision;

import org.jspecify.annotations.NullMarked;
