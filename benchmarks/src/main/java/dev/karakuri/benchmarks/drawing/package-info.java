/** Drawing: a crowd beside libGDX's {@code ModelBatch}, and the forest beside release 0.1.0. */
@NullMarked
package dev.karakuri.benchmarks.drawing;

import org.jspecify.annotations.NullMarked;
