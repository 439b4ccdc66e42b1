/** Changes an effect's JSON one value at a time, with undo, for the viewer's tuning panel. */
@NullMarked
package dev.karakuri.cli.tuning;

import org.jspecify.annotations.NullMarked;
