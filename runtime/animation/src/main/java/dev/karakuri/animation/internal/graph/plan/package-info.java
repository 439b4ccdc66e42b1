/** An animator's third stage: layers, states and transitions as immutable tables. */
@NullMarked
package dev.karakuri.animation.internal.graph.plan;

import org.jspecify.annotations.NullMarked;
