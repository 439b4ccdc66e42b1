/** What commands write to standard error: warnings, progress and failures. */
@NullMarked
package dev.karakuri.cli.console;

import org.jspecify.annotations.NullMarked;
