/** From pixels to polygons: traces their borders, simplifies those, and cuts them into convex pieces. */
@NullMarked
package dev.karakuri.collision.internal.polygons;

import org.jspecify.annotations.NullMarked;
