package dev.karakuri.scene;

import dev.karakuri.scene.internal.play.CameraState;
import org.joml.Vector3fc;

/** A scene's camera at one time, in world metres. Its vectors change when it is filled again. For one thread. */
public final class Viewpoint {
    final CameraState state = new CameraState();

    /** One to be filled by {@link ScenePlayer#viewpoint}. */
    public Viewpoint() {}

    /** Where the camera is. */
    public Vector3fc eye() {
        return state.eye;
    }

    /** The unit line of sight. */
    public Vector3fc direction() {
        return state.direction;
    }

    /** The unit direction of the picture's top, at right angles to the line of sight. */
    public Vector3fc up() {
        return state.up;
    }

    /** How far along the line of sight its subject is. */
    public float distance() {
        return state.distance;
    }

    /** The vertical field of view. */
    public float fovDegrees() {
        return state.fovDegrees;
    }

    /** False for an orthographic view, which shows what the field of view would at the subject's distance. */
    public boolean perspective() {
        return state.perspective;
    }
}
