package dev.karakuri.scene.internal.play;

import org.joml.Vector3f;

/** A camera at one time, in world metres. */
public final class CameraState {
    public final Vector3f eye = new Vector3f();
    public final Vector3f direction = new Vector3f(0, 0, -1);
    public final Vector3f up = new Vector3f(0, 1, 0);
    public float distance = 1;
    public float fovDegrees = 30;
    public boolean perspective = true;
}
