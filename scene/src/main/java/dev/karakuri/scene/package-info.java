/** Scene files and the timeline that plays them, plants on a game's terrain, and effects on characters. */
@NullMarked
package dev.karakuri.scene;

import org.jspecify.annotations.NullMarked;
