/** Posing, skinning and loading a character, beside babylon-mmd, jMonkeyEngine and libGDX. */
@NullMarked
package dev.karakuri.benchmarks.characters;

import org.jspecify.annotations.NullMarked;
