package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A function of a time from 0 to 1: straight lines between keys, level before the first and after the last. Immutable. */
public final class Curve {

    private static final float LARGEST = 1000;

    /** 1 throughout. */
    public static final Curve ONE = of(0, 1);

    /** From 0 to 1. */
    public static final Curve RISE = of(0, 0, 1, 1);

    /** From 1 to 0. */
    public static final Curve FALL = of(0, 1, 1, 0);

    /** 6.7·t·(1−t)²: up to nearly 1 at a third, then gently down to 0. It is the default for alpha. */
    public static final Curve PUFF = sampled(t -> 6.7 * t * (1 - t) * (1 - t));

    /** 1−(1−t)³: from 0 to 1, fast at first. */
    public static final Curve EASE_OUT = sampled(t -> 1 - (1 - t) * (1 - t) * (1 - t));

    private final float[] times;
    private final float[] values;

    private Curve(float[] times, float[] values) {
        this.times = times;
        this.values = values;
    }

    /**
     * A curve through up to 1,024 keys, given as time, value, time, value. Times run from 0 to 1 in order, and two equal
     * times make a step. Values lie within ±1,000.
     */
    public static Curve of(float... timesAndValues) {
        if (timesAndValues.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "timesAndValues has " + timesAndValues.length + " numbers; need pairs of time and value");
        }
        float[] times = new float[timesAndValues.length / 2];
        float[] values = new float[times.length];
        for (int i = 0; i < times.length; i++) {
            times[i] = timesAndValues[2 * i];
            values[i] = Checks.within("the value of key " + i, timesAndValues[2 * i + 1], -LARGEST, LARGEST);
        }
        Checks.keyTimes(times);
        return new Curve(times, values);
    }

    private static Curve sampled(DoubleUnaryOperator function) {
        int steps = 128;
        float[] keys = new float[2 * (steps + 1)];
        for (int i = 0; i <= steps; i++) {
            keys[2 * i] = i / (float) steps;
            keys[2 * i + 1] = (float) function.applyAsDouble(i / (double) steps);
        }
        return of(keys);
    }

    /** The number of keys, at least 1. */
    public int keyCount() {
        return times.length;
    }

    /** A key's time, from 0 to 1. */
    public float time(int key) {
        return times[Checks.index("key", key, times.length)];
    }

    /** A key's value. */
    public float value(int key) {
        return values[Checks.index("key", key, times.length)];
    }

    /** The value at time {@code t}. */
    public float at(float t) {
        int next = firstKeyAfter(times, t);
        if (next == 0 || next == times.length) {
            return values[Math.max(next - 1, 0)];
        }
        float share = (t - times[next - 1]) / (times[next] - times[next - 1]);
        return values[next - 1] + (values[next] - values[next - 1]) * share;
    }

    static int firstKeyAfter(float[] times, float t) {
        int low = 0;
        int high = times.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times[middle] <= t) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    float least() {
        float least = values[0];
        for (float value : values) {
            least = Math.min(least, value);
        }
        return least;
    }

    float most() {
        float most = values[0];
        for (float value : values) {
            most = Math.max(most, value);
        }
        return most;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Curve that && Arrays.equals(times, that.times) && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(times) + Arrays.hashCode(values);
    }
}
