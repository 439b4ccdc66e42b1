package dev.karakuri.particles;

/** Loops over one channel at a time, each with one index and no branch, which is the form that C2 vectorises. */
final class Lanes {
    private Lanes() {}

    static void scale(float[] values, float factor, float offset, int count, float[] dest) {
        for (int i = 0; i < count; i++) {
            dest[i] = values[i] * factor + offset;
        }
    }

    static void multiply(float[] values, float[] factors, float offset, int count, float[] dest) {
        for (int i = 0; i < count; i++) {
            dest[i] = values[i] * factors[i] + offset;
        }
    }

    static void addScaled(float[] values, float factor, int from, int to, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] += values[i] * factor;
        }
    }

    static void addProducts(float[] values, float[] factors, int from, int to, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] += values[i] * factors[i];
        }
    }
}
