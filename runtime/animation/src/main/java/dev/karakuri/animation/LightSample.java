package dev.karakuri.animation;

import dev.karakuri.animation.internal.sampling.FrameKeys;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A motion's light at one time, filled by {@link Motion#light}. Until then it is MikuMikuDance's default light. The
 * vectors belong to this object and change when it is filled again. For one thread.
 */
public final class LightSample {
    private static final int VALUES = 6;

    private final Vector3f color = new Vector3f(154 / 255f);
    private final Vector3f direction = new Vector3f(-0.5f, -1, -0.5f).normalize();
    private final float[] values = new float[VALUES];

    /** The default light. */
    public LightSample() {}

    /** Red, green and blue, from 0 to 1. */
    public Vector3fc color() {
        return color;
    }

    /** The unit direction in which the light travels, in world space; straight down where the keys give none. */
    public Vector3fc direction() {
        return direction;
    }

    void sample(FrameKeys keys, double frame) {
        int key = keys.find(frame);
        float progress = keys.progress(key, frame);
        int next = progress > 0 ? key + 1 : key;
        for (int channel = 0; channel < VALUES; channel++) {
            float from = keys.values[key * VALUES + channel];
            values[channel] = from + progress * (keys.values[next * VALUES + channel] - from);
        }
        color.set(values[0], values[1], values[2]);
        direction.set(values[3], values[4], -values[5]).normalize();
        if (!direction.isFinite() || direction.lengthSquared() == 0) {
            direction.set(0, -1, 0);
        }
    }
}
