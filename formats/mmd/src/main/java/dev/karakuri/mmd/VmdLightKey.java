package dev.karakuri.mmd;

import org.joml.Vector3f;

/** The light on one frame, on its way into or out of a motion. */
public final class VmdLightKey {
    /** The frame, at 30 a second. */
    public int frame;
    /** Its colour, from 0 to 1. */
    public final Vector3f color = new Vector3f(154f / 255);
    /** The direction in which it travels. */
    public final Vector3f direction = new Vector3f(-0.5f, -1, 0.5f);

    /** MikuMikuDance's default light. */
    public VmdLightKey(int frame) {
        this.frame = frame;
    }
}
