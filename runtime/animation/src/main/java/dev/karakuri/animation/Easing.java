package dev.karakuri.animation;

/**
 * How a value travels from one key to the next: a cubic Bézier curve from (0, 0) to (1, 1), with time along X.
 * Immutable.
 */
public final class Easing {
    /** Constant speed. */
    public static final Easing LINEAR = new Easing(0);

    /** Starts and ends at rest. */
    public static final Easing SMOOTH = of(54, 0, 73, 127);

    private static final float UNIT = 1f / 127;
    private static final int MOST_STEPS = 24;
    private static final float TIME_TOLERANCE = 2e-6f;

    /** The four coordinates, a byte each with x1 lowest; 0 for every straight line. */
    final int packed;

    private Easing(int packed) {
        this.packed = packed;
    }

    /** The curve with control points (x1, y1) and (x2, y2), each coordinate from 0 to 127 as motion files store it. */
    public static Easing of(int x1, int y1, int x2, int y2) {
        if (((x1 | y1 | x2 | y2) & ~127) != 0) {
            throw Require.broken("easing", "(" + x1 + ", " + y1 + ", " + x2 + ", " + y2 + ")", "0 to 127 in each");
        }
        return x1 == y1 && x2 == y2 ? LINEAR : new Easing(x1 | y1 << 8 | x2 << 16 | y2 << 24);
    }

    /** The share of the way covered at a share of the time. */
    static float apply(int packed, float time) {
        return packed == 0 ? time : solve(packed, time);
    }

    /** Newton's method on x(t) = time, kept inside a shrinking bracket because the slope can be zero. */
    private static float solve(int packed, float time) {
        float linear = 3 * UNIT * (packed & 127);
        float square = 3 * UNIT * (packed >> 16 & 127) - 2 * linear;
        float cube = 1 - linear - square;
        float low = 0;
        float high = 1;
        float t = time;
        for (int step = 0; step < MOST_STEPS; step++) {
            float error = ((cube * t + square) * t + linear) * t - time;
            if (Math.abs(error) < TIME_TOLERANCE) {
                break;
            }
            if (error > 0) {
                high = t;
            } else {
                low = t;
            }
            float next = t - error / ((3 * cube * t + 2 * square) * t + linear);
            t = next > low && next < high ? next : (low + high) / 2;
        }
        float rest = 1 - t;
        return 3 * UNIT * rest * t * (rest * (packed >> 8 & 127) + t * (packed >> 24 & 127)) + t * t * t;
    }
}
