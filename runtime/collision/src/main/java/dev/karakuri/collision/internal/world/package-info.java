/** Joins the broad phase to the narrow one: the shapes of bodies, queries, and contacts from step to step. */
@NullMarked
package dev.karakuri.collision.internal.world;

import org.jspecify.annotations.NullMarked;
