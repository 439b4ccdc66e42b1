/** GLB export of characters and their motions. */
@NullMarked
package dev.karakuri.gltf;

import org.jspecify.annotations.NullMarked;
