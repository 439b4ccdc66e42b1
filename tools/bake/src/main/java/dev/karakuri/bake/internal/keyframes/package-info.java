/** In place of drawing: records a puppet as keys, and cuts keys to a range. */
@NullMarked
package dev.karakuri.bake.internal.keyframes;

import org.jspecify.annotations.NullMarked;
