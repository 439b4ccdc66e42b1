/** The render command: pictures, videos and thumbnails without a window. */
@NullMarked
package dev.karakuri.cli.render;

import org.jspecify.annotations.NullMarked;
