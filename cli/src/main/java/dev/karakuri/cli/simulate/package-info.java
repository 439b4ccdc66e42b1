/** The {@code simulate} command. */
@NullMarked
package dev.karakuri.cli.simulate;

import org.jspecify.annotations.NullMarked;
