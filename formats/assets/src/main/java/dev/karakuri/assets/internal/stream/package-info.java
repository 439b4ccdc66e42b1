/** Reads a stream within a limit. */
@NullMarked
package dev.karakuri.assets.internal.stream;

import org.jspecify.annotations.NullMarked;
