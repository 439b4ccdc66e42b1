/** An animator's second stage: clips laid out in a blend space, in step, and held from sliding. */
@NullMarked
package dev.karakuri.animation.internal.graph.blend;

import org.jspecify.annotations.NullMarked;
