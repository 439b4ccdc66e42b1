/** The inspect command. */
@NullMarked
package dev.karakuri.cli.inspect;

import org.jspecify.annotations.NullMarked;
