/** Bakes scenes to videos and pictures, characters and effects to sprite sheets, and IK and physics to keys. */
@NullMarked
package dev.karakuri.bake;

import org.jspecify.annotations.NullMarked;
