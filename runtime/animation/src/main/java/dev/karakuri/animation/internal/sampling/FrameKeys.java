package dev.karakuri.animation.internal.sampling;

import dev.karakuri.animation.internal.check.Require;
import java.util.Arrays;

/** The keys of one track, in rising order of frame: for each, a few values and the easings that lead to them. */
public final class FrameKeys {
    public static final int FRAMES_PER_SECOND = 30;

    /** Easings for each key of a bone: x, y, z and the rotation. */
    public static final int BONE_EASINGS = 4;

    public final int[] frames;
    public final float[] values;
    public final int[] easings;

    private FrameKeys(int[] frames, float[] values, int[] easings) {
        this.frames = frames;
        this.values = values;
        this.easings = easings;
    }

    /** Snaps to a whole frame, so that rounding in a sum of times cannot fall just short of a cut or a switch. */
    public static double frameAt(double seconds) {
        double frame = seconds * FRAMES_PER_SECOND;
        double whole = Math.rint(frame);
        return Math.abs(frame - whole) < 1e-6 ? whole : frame;
    }

    public int count() {
        return frames.length;
    }

    public int lastFrame() {
        return frames.length == 0 ? 0 : frames[frames.length - 1];
    }

    /** The last key at or before {@code frame}, or 0 before the first. */
    public int find(double frame) {
        int low = 0;
        int high = frames.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (frames[middle] <= frame) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** As {@link #find(double)}, in constant time when the answer is {@code hint} or the key after it. */
    public int find(double frame, int hint) {
        int last = frames.length - 1;
        if (frames[hint] <= frame) {
            if (hint == last || frame < frames[hint + 1]) {
                return hint;
            }
            if (hint + 1 == last || frame < frames[hint + 2]) {
                return hint + 1;
            }
        }
        return find(frame);
    }

    /** How far {@code frame} lies from {@code key} to the next; 0 outside the keys, which holds the nearest. */
    public float progress(int key, double frame) {
        if (key + 1 == frames.length || frame <= frames[key]) {
            return 0;
        }
        return (float) (frame - frames[key]) / (frames[key + 1] - frames[key]);
    }

    /** Takes keys in any order. */
    public static final class Collector {
        private final int valueWidth;
        private final int easingWidth;
        private int[] frames = {};
        private float[] values = {};
        private int[] easings = {};
        private int count;
        private boolean rising = true;

        public Collector(int valueWidth, int easingWidth) {
            this.valueWidth = valueWidth;
            this.easingWidth = easingWidth;
        }

        public void add(int frame) {
            Require.notNegative("frame", frame);
            if (count == frames.length) {
                int capacity = count + Math.max(1, count < 1 << 16 ? count : count / 2);
                frames = Arrays.copyOf(frames, capacity);
                values = Arrays.copyOf(values, capacity * valueWidth);
                easings = Arrays.copyOf(easings, capacity * easingWidth);
            }
            rising &= count == 0 || frame > frames[count - 1];
            frames[count++] = frame;
        }

        /** Sets a value of the key that was added last. */
        public void set(int channel, float value) {
            values[(count - 1) * valueWidth + channel] = value;
        }

        public void set(int channel, float x, float y, float z) {
            int at = (count - 1) * valueWidth + channel;
            values[at] = x;
            values[at + 1] = y;
            values[at + 2] = z;
        }

        public void ease(int channel, int packed) {
            if (count == 0) {
                throw new IllegalStateException("easing applies to the last key, and there is none yet");
            }
            easings[(count - 1) * easingWidth + channel] = packed;
        }

        /** Sorts the keys. Of several on one frame, the one added last wins. */
        public FrameKeys build() {
            if (rising) {
                return new FrameKeys(
                        Arrays.copyOf(frames, count),
                        Arrays.copyOf(values, count * valueWidth),
                        Arrays.copyOf(easings, count * easingWidth));
            }
            long[] order = new long[count];
            for (int i = 0; i < count; i++) {
                order[i] = (long) frames[i] << 32 | i;
            }
            Arrays.sort(order);
            int kept = 0;
            for (int i = 0; i < count; i++) {
                if (i + 1 == count || order[i] >> 32 != order[i + 1] >> 32) {
                    order[kept++] = order[i];
                }
            }
            FrameKeys keys = new FrameKeys(new int[kept], new float[kept * valueWidth], new int[kept * easingWidth]);
            for (int i = 0; i < kept; i++) {
                int from = (int) order[i];
                keys.frames[i] = frames[from];
                System.arraycopy(values, from * valueWidth, keys.values, i * valueWidth, valueWidth);
                System.arraycopy(easings, from * easingWidth, keys.easings, i * easingWidth, easingWidth);
            }
            return keys;
        }
    }
}
