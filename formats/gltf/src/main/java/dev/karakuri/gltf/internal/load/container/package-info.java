/** Loading, first: finds a file's JSON and buffers, and checks its version and extensions. */
@NullMarked
package dev.karakuri.gltf.internal.load.container;

import org.jspecify.annotations.NullMarked;
