/** Export, first: the model's bones and morphs as glTF's nodes and morph targets. */
@NullMarked
package dev.karakuri.gltf.internal.export.rig;

import org.jspecify.annotations.NullMarked;
