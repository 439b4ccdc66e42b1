/** Then, at each time, the camera and the timed effects are worked out. */
@NullMarked
package dev.karakuri.scene.internal.play;

import org.jspecify.annotations.NullMarked;
