/** Makes one scene of the files on a command line. */
@NullMarked
package dev.karakuri.cli.compose;

import org.jspecify.annotations.NullMarked;
