/** Turns particle records into triangles. */
@NullMarked
package dev.karakuri.jme.internal.particle;

import org.jspecify.annotations.NullMarked;
