/** The built-in character, motions, plants, effects and scene. */
@NullMarked
package dev.karakuri.content;

import org.jspecify.annotations.NullMarked;
