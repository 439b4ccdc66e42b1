/** Maps of tiles that share a few shapes, and the walk over the cells that a query can touch. */
@NullMarked
package dev.karakuri.collision.internal.tiles;

import org.jspecify.annotations.NullMarked;
