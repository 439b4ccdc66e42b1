/** Third: passes morph weights on through expressions, groups and flips. */
@NullMarked
package dev.karakuri.animation.internal.morph;

import org.jspecify.annotations.NullMarked;
