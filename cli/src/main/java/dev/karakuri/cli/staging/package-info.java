/** From files and flags to a scene and its camera, for every command that shows something. */
@NullMarked
package dev.karakuri.cli.staging;

import org.jspecify.annotations.NullMarked;
