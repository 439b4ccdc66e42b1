/** Last, boxes, points, rays and streams are answered from the tiles and the edits. */
@NullMarked
package dev.karakuri.scatter.internal.query;

import org.jspecify.annotations.NullMarked;
