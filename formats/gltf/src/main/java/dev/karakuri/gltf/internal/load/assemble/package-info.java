/** Loading, last: runs the stages in order, and builds the model. */
@NullMarked
package dev.karakuri.gltf.internal.load.assemble;

import org.jspecify.annotations.NullMarked;
