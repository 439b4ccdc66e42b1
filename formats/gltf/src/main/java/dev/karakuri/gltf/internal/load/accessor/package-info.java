/** Loading, third: turns buffer views and accessors into plain arrays. */
@NullMarked
package dev.karakuri.gltf.internal.load.accessor;

import org.jspecify.annotations.NullMarked;
