package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.Curve;
import java.util.function.DoubleUnaryOperator;

/** A function of a time from 0 to 1, sampled once so that a particle reads it with one look-up. */
public final class LookupTable {
    public static final int SIZE = 1024;
    private static final int LAST = SIZE - 1;

    /** Adding this to a small float leaves the nearest integer in its low bits, without the checks of a cast. */
    private static final float ROUNDER = 0x1.8p23f;

    public final float[] values = new float[SIZE];

    public LookupTable(DoubleUnaryOperator function) {
        for (int i = 0; i < SIZE; i++) {
            values[i] = (float) function.applyAsDouble(time(i));
        }
    }

    /** The area under a curve from 0 to t. */
    static LookupTable integralOf(Curve curve) {
        double[] areas = new double[SIZE];
        for (int i = 1; i < SIZE; i++) {
            areas[i] = areas[i - 1] + curve.at((i - 0.5f) / LAST) / LAST;
        }
        return new LookupTable(t -> areas[(int) Math.round(t * LAST)]);
    }

    public static float time(int index) {
        return index / (float) LAST;
    }

    /** The nearest sample's index. Any other t, as a dead particle has, still gives an index in range. */
    public static int index(float t) {
        return Float.floatToRawIntBits(t * LAST + ROUNDER) & LAST;
    }

    float nearest(float t) {
        return values[index(t)];
    }

    /** Between the samples, for positions, in which steps would show. */
    public float smooth(float t) {
        float place = t * LAST;
        int below = Math.max(0, Math.min((int) place, LAST - 1));
        return values[below] + (values[below + 1] - values[below]) * (place - below);
    }
}
