/** OpenGL plumbing that every pass shares, for the GL thread only. */
@NullMarked
package dev.karakuri.gdx.internal.gl;

import org.jspecify.annotations.NullMarked;
