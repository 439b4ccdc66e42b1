/** Second: binds a motion's keys to a model, and samples them into a pose. */
@NullMarked
package dev.karakuri.animation.internal.sampling;

import org.jspecify.annotations.NullMarked;
