package dev.karakuri.particles.internal.math;

/** Loops over one channel at a time, each with one index and no branch, which is the form that C2 vectorises. */
public final class FloatKernels {
    private FloatKernels() {}

    public static void scale(float[] values, float factor, float offset, int count, float[] dest) {
        for (int i = 0; i < count; i++) {
            dest[i] = values[i] * factor + offset;
        }
    }

    public static void multiply(float[] values, float[] factors, float offset, int count, float[] dest) {
        for (int i = 0; i < count; i++) {
            dest[i] = values[i] * factors[i] + offset;
        }
    }

    public static void addScaled(float[] values, float factor, int from, int to, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] += values[i] * factor;
        }
    }

    public static void addProducts(float[] values, float[] factors, int from, int to, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] += values[i] * factors[i];
        }
    }
}
