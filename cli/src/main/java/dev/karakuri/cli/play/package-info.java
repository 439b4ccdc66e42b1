/** {@code karakuri play}: a window on whatever {@code render} draws, which follows its files as they change. */
@NullMarked
package dev.karakuri.cli.play;

import org.jspecify.annotations.NullMarked;
