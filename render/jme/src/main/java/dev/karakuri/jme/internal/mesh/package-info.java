/** Puts posed and instanced models into meshes. */
@NullMarked
package dev.karakuri.jme.internal.mesh;

import org.jspecify.annotations.NullMarked;
