/** The built-in effects, and the textures that they are drawn with. */
@NullMarked
package dev.karakuri.content.effects;

import org.jspecify.annotations.NullMarked;
