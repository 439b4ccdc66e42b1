/** A small jMonkeyEngine game on the public API. */
@NullMarked
package dev.karakuri.jmesample;

import org.jspecify.annotations.NullMarked;
