/** First in a step: finds the bodies whose bounding boxes overlap, without testing every pair. */
@NullMarked
package dev.karakuri.collision.internal.broadphase;

import org.jspecify.annotations.NullMarked;
