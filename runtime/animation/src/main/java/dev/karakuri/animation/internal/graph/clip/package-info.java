/** An animator's first stage: one clip on one model, with its root motion, footfalls and events measured. */
@NullMarked
package dev.karakuri.animation.internal.graph.clip;

import org.jspecify.annotations.NullMarked;
