package dev.karakuri.cli.play;

import dev.karakuri.gdx.Skinning;
import dev.karakuri.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * A scene that has a camera, and how to draw it.
 *
 * @param backdrop the 0xAARRGGBB colour behind everything
 * @param fovDegrees a field of view in place of the camera's own, or null
 */
record SceneView(Scene scene, int backdrop, @Nullable Float fovDegrees, boolean showsBones, Skinning skinning) {}
