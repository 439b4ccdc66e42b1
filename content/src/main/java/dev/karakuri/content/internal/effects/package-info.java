/** The emitters and textures of the built-in effects. Not API. */
@NullMarked
package dev.karakuri.content.internal.effects;

import org.jspecify.annotations.NullMarked;
