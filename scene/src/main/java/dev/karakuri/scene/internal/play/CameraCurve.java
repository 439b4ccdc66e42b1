package dev.karakuri.scene.internal.play;

import java.util.List;

/** A smooth curve through a camera's keys. Immutable. */
public final class CameraCurve {
    /** The values of a key: its eye, its target, and its field of view. */
    static final int CHANNELS = 7;

    private final double[] times;
    private final float[][] keys;
    private final double loop;

    /** With a {@code loop} above 0 it repeats with that period. */
    public CameraCurve(List<Double> times, List<float[]> keys, double loop) {
        this.times = times.stream().mapToDouble(Double::doubleValue).toArray();
        this.keys = keys.toArray(new float[0][]);
        this.loop = loop;
    }

    /** Seconds until its last key, or the end of its first loop. */
    public double duration() {
        return Math.max(loop, times[times.length - 1]);
    }

    /** Writes the channels at a time: a Hermite curve whose slope at a key is that between the key's neighbours. */
    void sample(double seconds, float[] dest) {
        int last = times.length - 1;
        double time = loop > 0
                ? seconds - loop * Math.floor((seconds - times[0]) / loop)
                : Math.max(times[0], Math.min(times[last], seconds));
        int from = 0;
        while (from < last && times[from + 1] <= time) {
            from++;
        }
        if (from == last && loop == 0) {
            System.arraycopy(keys[last], 0, dest, 0, CHANNELS);
            return;
        }
        double span = timeOf(from + 1) - timeOf(from);
        double t = (time - timeOf(from)) / span;
        double rest = 1 - t;
        for (int channel = 0; channel < CHANNELS; channel++) {
            double start = valueOf(from, channel);
            dest[channel] = (float) (start
                    + (valueOf(from + 1, channel) - start) * t * t * (3 - 2 * t)
                    + span * t * rest * (slopeAt(from, channel) * rest - slopeAt(from + 1, channel) * t));
        }
    }

    private double slopeAt(int key, int channel) {
        if (loop == 0 && (key == 0 || key == times.length - 1)) {
            return 0;
        }
        return (valueOf(key + 1, channel) - valueOf(key - 1, channel)) / (timeOf(key + 1) - timeOf(key - 1));
    }

    private double timeOf(int key) {
        return times[Math.floorMod(key, times.length)] + loop * Math.floorDiv(key, times.length);
    }

    private double valueOf(int key, int channel) {
        return keys[Math.floorMod(key, keys.length)][channel];
    }
}
