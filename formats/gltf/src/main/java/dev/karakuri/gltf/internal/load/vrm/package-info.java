/** Loading, eighth: what VRM 0.x and 1.0 add to a model. */
@NullMarked
package dev.karakuri.gltf.internal.load.vrm;

import org.jspecify.annotations.NullMarked;
