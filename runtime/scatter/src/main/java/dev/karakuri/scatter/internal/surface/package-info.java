/** Discs on a triangle mesh, which need no tiles. */
@NullMarked
package dev.karakuri.scatter.internal.surface;

import org.jspecify.annotations.NullMarked;
