/** The {@code scatter} command. */
@NullMarked
package dev.karakuri.cli.scatter;

import org.jspecify.annotations.NullMarked;
