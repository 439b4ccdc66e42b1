/** What follows from editing a mask: which cells changed, and which pieces came loose. */
@NullMarked
package dev.karakuri.collision.internal.digging;

import org.jspecify.annotations.NullMarked;
