/** Parses a BVH file's text, and builds a clip and its skeleton from it. */
@NullMarked
package dev.karakuri.bvh.internal;

import org.jspecify.annotations.NullMarked;
