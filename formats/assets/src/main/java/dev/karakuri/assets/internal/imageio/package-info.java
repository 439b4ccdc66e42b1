/** Decodes the other image formats, and writes PNG, with the desktop's ImageIO. Nothing else in the module uses AWT. */
@NullMarked
package dev.karakuri.assets.internal.imageio;

import org.jspecify.annotations.NullMarked;
