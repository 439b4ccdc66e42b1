/** Stage 1: which kind of effect file this is. */
@NullMarked
package dev.karakuri.effects.internal.detect;

import org.jspecify.annotations.NullMarked;
