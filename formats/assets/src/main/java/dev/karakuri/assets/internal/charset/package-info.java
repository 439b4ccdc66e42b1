/** Finds the platform's legacy charsets. */
@NullMarked
package dev.karakuri.assets.internal.charset;

import org.jspecify.annotations.NullMarked;
