/** A libGDX context without a window. */
@NullMarked
package dev.karakuri.offscreen;

import org.jspecify.annotations.NullMarked;
