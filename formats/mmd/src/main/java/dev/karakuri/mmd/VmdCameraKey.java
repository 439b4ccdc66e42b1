package dev.karakuri.mmd;

import org.joml.Vector3f;

/** The camera on one frame, on its way into or out of a motion. */
public final class VmdCameraKey {
    /** The frame, at 30 a second. */
    public int frame;
    /** From the target to the eye along the line of sight, so usually negative. */
    public float distance = -45;
    /** What it looks at. */
    public final Vector3f target = new Vector3f(0, 10, 0);
    /** Radians about X, Y and Z; its rotation is Ry(-y) · Rx(-x) · Rz(-z). */
    public final Vector3f angles = new Vector3f();
    /** Six curves (X, Y, Z, angles, distance, field of view), each stored as x1, x2, y1, y2 from 0 to 127. */
    public final byte[] curves = new byte[24];
    /** The vertical field of view. */
    public int fovDegrees = 30;
    /** Whether it projects with perspective, not in parallel. */
    public boolean perspective = true;

    /** MikuMikuDance's default camera, reached at constant speed. */
    public VmdCameraKey(int frame) {
        this.frame = frame;
        setCurve(20, 20, 107, 107);
    }

    /** Gives all six channels one Bézier curve, each coordinate from 0 to 127. */
    public VmdCameraKey setCurve(int x1, int y1, int x2, int y2) {
        byte[] stored = VmdLayout.controlPoints(x1, x2, y1, y2);
        for (int at = 0; at < curves.length; at += 4) {
            System.arraycopy(stored, 0, curves, at, 4);
        }
        return this;
    }
}
