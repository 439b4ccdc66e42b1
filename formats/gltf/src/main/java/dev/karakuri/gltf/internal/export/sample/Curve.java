package dev.karakuri.gltf.internal.export.sample;

import dev.karakuri.animation.Motion;
import java.util.Arrays;

/** The keys of one channel, in order of time. A run of equal keys keeps only its ends. */
public final class Curve {
    /** Floats in a key. */
    public final int width;

    private float[] times = new float[2];
    private float[] values;
    private int count;

    /** Makes one key from another. */
    @FunctionalInterface
    public interface KeyMap {
        void apply(float[] source, int at, float[] dest);
    }

    Curve(int width) {
        this.width = width;
        values = new float[times.length * width];
    }

    public void add(float time, float[] source, int at) {
        if (count >= 2 && holds(count - 1, source, at) && holds(count - 2, source, at)) {
            times[count - 1] = time;
            return;
        }
        if (count == times.length) {
            times = Arrays.copyOf(times, count + count / 2);
            values = Arrays.copyOf(values, Math.multiplyExact(times.length, width));
        }
        times[count] = time;
        System.arraycopy(source, at, values, count++ * width, width);
    }

    /** Adds a quaternion with the sign that is nearest to the last one's, for players that do not look for the short way. */
    void addRotation(float time, float[] source, int at) {
        float dot = count == 0 ? source[at + 3] : 0;
        for (int i = 0; count > 0 && i < width; i++) {
            dot += source[at + i] * values[(count - 1) * width + i];
        }
        if (dot < 0) {
            add(time, new float[] {-source[at], -source[at + 1], -source[at + 2], -source[at + 3]}, 0);
        } else {
            add(time, source, at);
        }
    }

    /** Whether every key has this value. */
    public boolean staysAt(float[] value) {
        for (int key = 0; key < count; key++) {
            if (!holds(key, value, 0)) {
                return false;
            }
        }
        return true;
    }

    /** A curve of {@code width} floats a key, whose keys are made from this one's in place. */
    public Curve map(int width, KeyMap map) {
        Curve mapped = new Curve(width);
        float[] key = new float[width];
        for (int i = 0; i < count; i++) {
            map.apply(values, i * this.width, key);
            mapped.add(times[i], key, 0);
        }
        return mapped;
    }

    /** A curve of some of this one's numbers. */
    public Curve columns(int[] columns) {
        return map(columns.length, (source, at, dest) -> {
            for (int i = 0; i < dest.length; i++) {
                dest[i] = source[at + columns[i]];
            }
        });
    }

    public float[] first() {
        return Arrays.copyOf(values, width);
    }

    /** Players divide by an animation's duration, so a lone key is held for a frame. */
    public float[] times() {
        return count == 1 ? new float[] {0, 1f / Motion.FRAMES_PER_SECOND} : Arrays.copyOf(times, count);
    }

    /** The values that go with {@link #times()}. */
    public float[] values() {
        float[] all = Arrays.copyOf(values, Math.max(2, count) * width);
        if (count == 1) {
            System.arraycopy(all, 0, all, width, width);
        }
        return all;
    }

    private boolean holds(int key, float[] source, int at) {
        for (int i = 0; i < width; i++) {
            if (values[key * width + i] != source[at + i]) {
                return false;
            }
        }
        return true;
    }
}
