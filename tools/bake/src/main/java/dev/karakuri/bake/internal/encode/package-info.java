/** Stage 4 of a video: writes frames as PNG, GIF or MP4. */
@NullMarked
package dev.karakuri.bake.internal.encode;

import org.jspecify.annotations.NullMarked;
