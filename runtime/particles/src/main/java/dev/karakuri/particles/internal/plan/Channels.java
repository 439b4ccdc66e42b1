package dev.karakuri.particles.internal.plan;

import org.joml.Vector3f;

/** Numbers an emitter's per-particle arrays. The first are always there; the rest exist only if a feature asks. */
public final class Channels {
    /** Moments since the epoch. A particle is alive while the present is before its death. */
    public static final int BIRTH = 0;

    public static final int DEATH = 1;

    /** Three each. In closed form they are as at birth; in ticks, as at the end of the tick. */
    public static final int POSITION = 2;

    public static final int VELOCITY = 5;
    public static final int NONE = -1;

    private int count = 8;

    /** The first of {@code size} new channels if {@code needed}; otherwise {@link #NONE}. */
    public int add(boolean needed, int size) {
        if (!needed) {
            return NONE;
        }
        count += size;
        return count - size;
    }

    public int count() {
        return count;
    }

    public static Vector3f read(float[][] page, int channel, int i, Vector3f dest) {
        return dest.set(page[channel][i], page[channel + 1][i], page[channel + 2][i]);
    }

    public static void write(Vector3f vector, float[][] page, int channel, int i) {
        page[channel][i] = vector.x;
        page[channel + 1][i] = vector.y;
        page[channel + 2][i] = vector.z;
    }
}
