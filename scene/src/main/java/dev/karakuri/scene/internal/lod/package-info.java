/** Second, a user's model becomes a plant with levels of detail: simpler meshes and an impostor. */
@NullMarked
package dev.karakuri.scene.internal.lod;

import org.jspecify.annotations.NullMarked;
