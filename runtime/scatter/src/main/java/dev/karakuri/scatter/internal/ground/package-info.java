/** The inputs: shapes, keep-outs and maps that say where discs may lie, and how thickly. */
@NullMarked
package dev.karakuri.scatter.internal.ground;

import org.jspecify.annotations.NullMarked;
