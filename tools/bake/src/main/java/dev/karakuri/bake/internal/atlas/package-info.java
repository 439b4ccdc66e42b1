/** Stage 4 of a sheet: trims sprites, packs them on pages and writes the atlas. */
@NullMarked
package dev.karakuri.bake.internal.atlas;

import org.jspecify.annotations.NullMarked;
