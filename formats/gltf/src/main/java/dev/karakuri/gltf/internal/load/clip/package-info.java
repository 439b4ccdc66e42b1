/** Loading, seventh: animations as motions. */
@NullMarked
package dev.karakuri.gltf.internal.load.clip;

import org.jspecify.annotations.NullMarked;
