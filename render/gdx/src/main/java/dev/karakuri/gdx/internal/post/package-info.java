/** Works on a picture that has been drawn: copies of its depth and colour, bloom and tone mapping. */
@NullMarked
package dev.karakuri.gdx.internal.post;

import org.jspecify.annotations.NullMarked;
