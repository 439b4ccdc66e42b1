/** Discs of random radius that never overlap, on endless ground or on a mesh. */
@NullMarked
package dev.karakuri.scatter;

import org.jspecify.annotations.NullMarked;
