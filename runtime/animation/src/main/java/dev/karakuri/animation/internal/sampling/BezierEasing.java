package dev.karakuri.animation.internal.sampling;

/** Evaluates the easing curves of frame keys: four coordinates, a byte each with x1 lowest, or 0 for a straight line. */
public final class BezierEasing {
    private static final float UNIT = 1f / 127;
    private static final int MOST_STEPS = 24;
    private static final float TIME_TOLERANCE = 2e-6f;

    private BezierEasing() {}

    /** The share of the way covered at a share of the time. */
    public static float apply(int packed, float time) {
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
