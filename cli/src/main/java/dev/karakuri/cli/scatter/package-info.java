/** The {@code scatter} command: writes discs as a table, a picture, a Tiled map or a GLB. */
@NullMarked
package dev.karakuri.cli.scatter;

import org.jspecify.annotations.NullMarked;
