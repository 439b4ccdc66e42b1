/** Second, a user's model becomes a plant, with simpler levels and an impostor. */
@NullMarked
package dev.karakuri.scene.internal.models;

import org.jspecify.annotations.NullMarked;
