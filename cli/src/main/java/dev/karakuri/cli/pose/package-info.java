/** The {@code pose} command. */
@NullMarked
package dev.karakuri.cli.pose;

import org.jspecify.annotations.NullMarked;
