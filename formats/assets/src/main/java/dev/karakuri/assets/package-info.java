/** Sources of bytes, images, sprite sheets and problem reports. */
@NullMarked
package dev.karakuri.assets;

import org.jspecify.annotations.NullMarked;
