/** Pictures and videos: PNG, PNG sequences, GIF and MP4. */
@NullMarked
package dev.karakuri.cli.output;

import org.jspecify.annotations.NullMarked;
