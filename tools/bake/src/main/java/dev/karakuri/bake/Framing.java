package dev.karakuri.bake;

import dev.karakuri.bake.internal.framing.CameraFitter;
import dev.karakuri.bake.internal.framing.StudioChooser;
import dev.karakuri.bake.spi.BakeLimits;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.bake.spi.SampleTimes;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenery;

/**
 * Chooses a camera and surroundings for a scene that has none, as a model viewer must. It needs no OpenGL.
 *
 * <pre>{@code
 * Scene shown = scene.toBuilder()
 *         .scenery(Framing.studio(scene))
 *         .camera(Framing.camera(scene, 16 / 9f, 30, 0, 10))
 *         .build();
 * }</pre>
 */
public final class Framing {
    private static final double POSES_PER_SECOND = 10;

    private Framing() {}

    /**
     * The nearest still camera, in front and a little above, that keeps the scene's characters and effects in view
     * between two times. It looks at ten poses a second, without physics.
     *
     * @param aspect the picture's width over its height
     * @param fovDegrees the vertical field of view, from 0.1 to 179
     */
    public static CameraTrack camera(
            Scene scene, float aspect, float fovDegrees, double startSeconds, double endSeconds) {
        BakeLimits.require("aspect", aspect, 1e-6, 1e6);
        BakeLimits.require("fovDegrees", fovDegrees, 0.1, 179);
        SampleTimes times = SampleTimes.from(FrameRange.between(startSeconds, endSeconds), POSES_PER_SECOND);
        return CameraFitter.fit(scene, false, times, fovDegrees, aspect);
    }

    /** A floor and a sky, dark where an effect has to glow; or none, if the subject is a stage or a floor would cut it. */
    public static Scenery studio(Scene scene) {
        return StudioChooser.around(scene);
    }

    /** The 0xAARRGGBB colour to clear to where there is no sky: pale, or dark where an effect has to glow. */
    public static int backdrop(Scene scene) {
        return StudioChooser.backdrop(scene);
    }
}
