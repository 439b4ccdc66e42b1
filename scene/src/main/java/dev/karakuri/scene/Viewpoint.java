package dev.karakuri.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A scene's camera at one time, in world metres. Its vectors change when it is filled again. For one thread. */
public final class Viewpoint {
    final Vector3f eye = new Vector3f();
    final Vector3f direction = new Vector3f(0, 0, -1);
    final Vector3f up = new Vector3f(0, 1, 0);
    float distance = 1;
    float fovDegrees = 30;
    boolean perspective = true;

    /** One to be filled by {@link ScenePlayer#viewpoint}. */
    public Viewpoint() {}

    /** Where the camera is. */
    public Vector3fc eye() {
        return eye;
    }

    /** The unit line of sight. */
    public Vector3fc direction() {
        return direction;
    }

    /** The unit direction of the picture's top, at right angles to the line of sight. */
    public Vector3fc up() {
        return up;
    }

    /** How far along the line of sight its subject is. */
    public float distance() {
        return distance;
    }

    /** The vertical field of view. */
    public float fovDegrees() {
        return fovDegrees;
    }

    /** False for an orthographic view, which shows what the field of view would at the subject's distance. */
    public boolean perspective() {
        return perspective;
    }
}
