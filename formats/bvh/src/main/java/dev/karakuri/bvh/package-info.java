/** BVH motion capture. Start at {@link dev.karakuri.bvh.Bvh}. */
@NullMarked
package dev.karakuri.bvh;

import org.jspecify.annotations.NullMarked;
