/** Checks of arguments, which every stage shares. */
@NullMarked
package dev.karakuri.animation.internal.check;

import org.jspecify.annotations.NullMarked;
