/** The bake command: characters and effects as sprite sheets. */
@NullMarked
package dev.karakuri.cli.bake;

import org.jspecify.annotations.NullMarked;
