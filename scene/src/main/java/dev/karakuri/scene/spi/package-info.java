/** What scenery is made of, for the renderer and the built-in content. Not API. */
@NullMarked
package dev.karakuri.scene.spi;

import org.jspecify.annotations.NullMarked;
