/** Cat and fish: a 2D game with baked sprites, scatter, pixel-exact collision and effects. */
@NullMarked
package dev.karakuri.samples.fish;

import org.jspecify.annotations.NullMarked;
