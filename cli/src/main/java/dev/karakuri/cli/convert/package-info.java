/** The convert command. */
@NullMarked
package dev.karakuri.cli.convert;

import org.jspecify.annotations.NullMarked;
