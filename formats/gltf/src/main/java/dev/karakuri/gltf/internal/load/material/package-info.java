/** Loading, fifth: materials, textures and images. */
@NullMarked
package dev.karakuri.gltf.internal.load.material;

import org.jspecify.annotations.NullMarked;
