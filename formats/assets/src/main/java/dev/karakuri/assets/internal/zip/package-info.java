/** Lists and inflates the entries of a zip. */
@NullMarked
package dev.karakuri.assets.internal.zip;

import org.jspecify.annotations.NullMarked;
