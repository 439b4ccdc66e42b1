/** A game's rays and moving circles find plants. */
@NullMarked
package dev.karakuri.scene.internal.pick;

import org.jspecify.annotations.NullMarked;
