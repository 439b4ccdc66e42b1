/** Stage 3: draws frames and sprites without a window. */
@NullMarked
package dev.karakuri.bake.internal.draw;

import org.jspecify.annotations.NullMarked;
