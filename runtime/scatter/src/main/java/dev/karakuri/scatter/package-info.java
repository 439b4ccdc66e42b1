/** Discs of random radius that never overlap. */
@NullMarked
package dev.karakuri.scatter;

import org.jspecify.annotations.NullMarked;
