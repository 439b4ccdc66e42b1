/** Export, for a model that came from glTF: writes that file again, around the new animations. */
@NullMarked
package dev.karakuri.gltf.internal.export.source;

import org.jspecify.annotations.NullMarked;
