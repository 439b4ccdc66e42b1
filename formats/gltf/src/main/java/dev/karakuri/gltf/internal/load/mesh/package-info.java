/** Loading, sixth: joins the primitives of all nodes into one skinned mesh in model space. */
@NullMarked
package dev.karakuri.gltf.internal.load.mesh;

import org.jspecify.annotations.NullMarked;
