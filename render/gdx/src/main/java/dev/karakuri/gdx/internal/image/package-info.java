/** Decodes image files with libGDX, where there is no ImageIO. */
@NullMarked
package dev.karakuri.gdx.internal.image;

import org.jspecify.annotations.NullMarked;
