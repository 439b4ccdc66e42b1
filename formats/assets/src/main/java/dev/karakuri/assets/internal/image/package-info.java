/** Decodes DDS, TGA and 32-bit BMP in plain Java, and checks every image's size. */
@NullMarked
package dev.karakuri.assets.internal.image;

import org.jspecify.annotations.NullMarked;
