/** Second in a step: the exact tests between two placed masks, and between one and a box or a ray. */
@NullMarked
package dev.karakuri.collision.internal.narrowphase;

import org.jspecify.annotations.NullMarked;
