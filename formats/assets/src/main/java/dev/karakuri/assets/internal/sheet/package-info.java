/** Reads each format of sprite sheet into one layout, and finds its pages. */
@NullMarked
package dev.karakuri.assets.internal.sheet;

import org.jspecify.annotations.NullMarked;
