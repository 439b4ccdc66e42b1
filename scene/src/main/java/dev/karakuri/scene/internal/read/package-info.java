/** First, a scene file and the files that it names are read and checked. */
@NullMarked
package dev.karakuri.scene.internal.read;

import org.jspecify.annotations.NullMarked;
