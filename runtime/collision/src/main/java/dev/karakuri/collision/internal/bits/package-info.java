/** A mask as rows of bits, the summaries that let tests skip most of them, and what is measured or made from them. */
@NullMarked
package dev.karakuri.collision.internal.bits;

import org.jspecify.annotations.NullMarked;
