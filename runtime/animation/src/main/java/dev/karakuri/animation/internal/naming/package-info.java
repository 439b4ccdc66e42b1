/** First, once: finds the bones and morphs that names mean. */
@NullMarked
package dev.karakuri.animation.internal.naming;

import org.jspecify.annotations.NullMarked;
