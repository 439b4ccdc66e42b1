/** Masks beside pygame's and a per-pixel loop, and the world beside dyn4j's tree. */
@NullMarked
package dev.karakuri.benchmarks.collision;

import org.jspecify.annotations.NullMarked;
