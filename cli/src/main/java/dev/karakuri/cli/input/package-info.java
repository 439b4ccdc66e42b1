/** Turns the FILE arguments of every command into assets. */
@NullMarked
package dev.karakuri.cli.input;

import org.jspecify.annotations.NullMarked;
