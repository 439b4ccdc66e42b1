/** Loading, fourth: the node tree, and the names of its bones and morphs. */
@NullMarked
package dev.karakuri.gltf.internal.load.node;

import org.jspecify.annotations.NullMarked;
