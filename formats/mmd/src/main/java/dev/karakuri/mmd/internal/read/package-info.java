/** First: reads a file's bytes into its sections. */
@NullMarked
package dev.karakuri.mmd.internal.read;

import org.jspecify.annotations.NullMarked;
