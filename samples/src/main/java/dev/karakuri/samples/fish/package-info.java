/** Cat and fish: a platformer on a Tiled map, with baked sprites, ground to dig and effects. */
@NullMarked
package dev.karakuri.samples.fish;

import org.jspecify.annotations.NullMarked;
