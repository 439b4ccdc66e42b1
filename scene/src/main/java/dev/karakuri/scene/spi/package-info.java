/** What the renderer and the built-in content share with scenes: the parts of a scenery, and the stream of its props. */
@NullMarked
package dev.karakuri.scene.spi;

import org.jspecify.annotations.NullMarked;
