/** Rectangles, pixel masks and a broad phase. */
@NullMarked
package dev.karakuri.collision;

import org.jspecify.annotations.NullMarked;
