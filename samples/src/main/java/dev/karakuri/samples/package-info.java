/** Small games on the public API. */
@NullMarked
package dev.karakuri.samples;

import org.jspecify.annotations.NullMarked;
