/** The {@code collide} command, and the mask figures that {@code inspect} shows. */
@NullMarked
package dev.karakuri.cli.collide;

import org.jspecify.annotations.NullMarked;
