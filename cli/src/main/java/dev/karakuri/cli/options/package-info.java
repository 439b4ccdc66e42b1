/** The options that several commands share, and the types of their values. */
@NullMarked
package dev.karakuri.cli.options;

import org.jspecify.annotations.NullMarked;
