/** Export, last: writes the JSON and the buffer of a GLB file, and lists what it cannot carry. */
@NullMarked
package dev.karakuri.gltf.internal.export.write;

import org.jspecify.annotations.NullMarked;
