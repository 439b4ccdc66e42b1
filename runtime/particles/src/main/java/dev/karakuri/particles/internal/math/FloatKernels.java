package dev.karakuri.particles.internal.math;

import org.joml.Vector3fc;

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

    public static void dot(float[] x, float[] y, float[] z, Vector3fc with, int count, float[] dest) {
        float withX = with.x();
        float withY = with.y();
        float withZ = with.z();
        for (int i = 0; i < count; i++) {
            dest[i] = withX * x[i] + (withY * y[i] + withZ * z[i]);
        }
    }

    /** Zeroes the values whose times, which are whole numbers, are not after {@code now}. */
    public static void keepAfter(float[] times, float now, int count, float[] dest) {
        for (int i = 0; i < count; i++) {
            dest[i] *= Math.max(0, Math.min(1, times[i] - now));
        }
    }

    /** The index of the first value that is not between two bounds, or {@code to}. */
    public static int firstOutside(float[] values, int from, int to, float least, float most) {
        for (int i = from; i < to; i++) {
            if (values[i] < least || values[i] > most) {
                return i;
            }
        }
        return to;
    }

    public static float least(float[] values, int from, int to, float bound) {
        float least = bound;
        for (int i = from; i < to; i++) {
            if (values[i] < least) {
                least = values[i];
            }
        }
        return least;
    }

    public static float most(float[] values, int from, int to, float bound) {
        float most = bound;
        for (int i = from; i < to; i++) {
            if (values[i] > most) {
                most = values[i];
            }
        }
        return most;
    }
}
