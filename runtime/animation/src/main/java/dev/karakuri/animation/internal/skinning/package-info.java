/** Last: turns posed bones into matrices, bounds and vertices. */
@NullMarked
package dev.karakuri.animation.internal.skinning;

import org.jspecify.annotations.NullMarked;
