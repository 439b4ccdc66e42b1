/** The karakuri command. */
@NullMarked
package dev.karakuri.cli;

import org.jspecify.annotations.NullMarked;
