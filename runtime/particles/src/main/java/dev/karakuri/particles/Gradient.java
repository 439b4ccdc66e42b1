package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.math.PackedColors;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A colour, as 0xRRGGBB, over a time from 0 to 1. Immutable. */
public final class Gradient {
    static final Gradient WHITE = of(0xffffff);

    private final float[] times;
    private final int[] colors;

    private Gradient(float[] times, int[] colors) {
        this.times = times;
        this.colors = colors;
    }

    /** Colours at even intervals, or one colour throughout. */
    public static Gradient of(int... colors) {
        float[] times = new float[colors.length];
        for (int i = 1; i < times.length; i++) {
            times[i] = i / (times.length - 1f);
        }
        return of(times, colors);
    }

    /** Up to 1,024 colours at the given times, which run from 0 to 1 in order. The arrays are copied. */
    public static Gradient of(float[] times, int[] colors) {
        if (times.length != colors.length) {
            throw new IllegalArgumentException(
                    "times has " + times.length + " values and colors " + colors.length + "; need as many of each");
        }
        Checks.keyTimes(times);
        for (int color : colors) {
            PackedColors.checkRgb(color);
        }
        return new Gradient(times.clone(), colors.clone());
    }

    /** The number of keys, at least 1. */
    public int keyCount() {
        return times.length;
    }

    /** A key's time, from 0 to 1. */
    public float time(int key) {
        return times[Checks.index("key", key, times.length)];
    }

    /** A key's colour. */
    public int color(int key) {
        return colors[Checks.index("key", key, times.length)];
    }

    /** The colour at time {@code t}. */
    public int at(float t) {
        int next = Curve.firstKeyAfter(times, t);
        if (next == 0 || next == times.length) {
            return colors[Math.max(next - 1, 0)];
        }
        float share = (t - times[next - 1]) / (times[next] - times[next - 1]);
        int color = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (colors[next - 1] >> shift) & 255;
            int to = (colors[next] >> shift) & 255;
            color |= Math.round(from + (to - from) * share) << shift;
        }
        return color;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Gradient that && Arrays.equals(times, that.times) && Arrays.equals(colors, that.colors);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(times) + Arrays.hashCode(colors);
    }
}
