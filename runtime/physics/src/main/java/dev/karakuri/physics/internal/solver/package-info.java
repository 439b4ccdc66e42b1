/** Second in a tick: Bullet solves the joints and the contacts, and moves the bodies. */
@NullMarked
package dev.karakuri.physics.internal.solver;

import org.jspecify.annotations.NullMarked;
