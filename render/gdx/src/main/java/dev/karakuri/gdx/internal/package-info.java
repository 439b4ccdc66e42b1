/** OpenGL plumbing that the renderers share, for the GL thread only. Not part of the API. */
@NullMarked
package dev.karakuri.gdx.internal;

import org.jspecify.annotations.NullMarked;
