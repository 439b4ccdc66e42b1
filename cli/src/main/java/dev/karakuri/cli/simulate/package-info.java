/** The {@code simulate} command: prints an effect's particles at some times. */
@NullMarked
package dev.karakuri.cli.simulate;

import org.jspecify.annotations.NullMarked;
