/** 2D collision to the pixel: masks and their placements, a world of bodies, tile maps, a mover and ground to dig. */
@NullMarked
package dev.karakuri.collision;

import org.jspecify.annotations.NullMarked;
