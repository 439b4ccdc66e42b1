/** Scene files and the timeline that plays them. */
@NullMarked
package dev.karakuri.scene;

import org.jspecify.annotations.NullMarked;
