/** Loading, second: decompresses the buffer views that meshoptimizer packed. */
@NullMarked
package dev.karakuri.gltf.internal.load.meshopt;

import org.jspecify.annotations.NullMarked;
