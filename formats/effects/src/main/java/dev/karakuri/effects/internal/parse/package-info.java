/** Stage 2: other tools' files, read in their own terms. */
@NullMarked
package dev.karakuri.effects.internal.parse;

import org.jspecify.annotations.NullMarked;
