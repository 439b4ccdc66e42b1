/** Forest walk: a 3D game with a character, physics, endless scenery and effects. */
@NullMarked
package dev.karakuri.samples.forest;

import org.jspecify.annotations.NullMarked;
