/** Stage 2: rehearses a scene, and fits cameras and a studio to its subject. */
@NullMarked
package dev.karakuri.bake.internal.framing;

import org.jspecify.annotations.NullMarked;
