/** Moves a body through a world without entering anything: rides platforms, leaves overlaps, walks and slides. */
@NullMarked
package dev.karakuri.collision.internal.mover;

import org.jspecify.annotations.NullMarked;
