/** Stage 3: what those files do, said in our terms. */
@NullMarked
package dev.karakuri.effects.internal.convert;

import org.jspecify.annotations.NullMarked;
