/** Loading, throughout: the warnings and the limits of one load. */
@NullMarked
package dev.karakuri.gltf.internal.load.check;

import org.jspecify.annotations.NullMarked;
