package dev.karakuri.gltf.internal.export.sample;

/**
 * Takes evenly spaced samples and keeps those that linear interpolation needs. It works a window at a time, so that memory
 * follows the keys kept and not the length of the recording. The last sample of a window is the first of the next.
 */
abstract class Thinner {
    private static final int LONGEST_WINDOW = 1024;
    private static final int MOST_FLOATS = 1 << 23;

    /** Samples that a window holds. */
    final int capacity;

    final Sampling sampling;

    /** The number in the whole recording of the window's first sample. */
    private int start;

    private int count;

    Thinner(Sampling sampling, int floatsPerSample) {
        this.sampling = sampling;
        capacity = Math.max(8, Math.min(LONGEST_WINDOW, MOST_FLOATS / Math.max(1, floatsPerSample)));
    }

    /** Whether interpolating between two samples of the window leaves all those between within the tolerance. */
    abstract boolean spans(int from, int to);

    /** Makes keys of samples 1 to {@code last} of the window, and moves sample {@code last} to its start. */
    abstract void thin(int last);

    /** Makes a key, for every curve, of one sample of the window. */
    abstract void keyAll(int sample, float time);

    /** The place in the window for the next sample, which {@link #commit} completes. */
    final int next() {
        return count;
    }

    final void commit() {
        count++;
        if (count == 1) {
            keyAll(0, 0);
        } else if (count == capacity) {
            flush();
        }
    }

    /** Makes keys of all samples so far. */
    final void flush() {
        if (count > 1) {
            thin(count - 1);
            start += count - 1;
            count = 1;
        }
    }

    /**
     * Holds the last sample until just before the next, which is then to be given and passed to {@link #commitCut}. glTF has
     * no keys at equal times, so the jump takes a millisecond, and ends early enough that rounding cannot delay it a frame.
     */
    final void beginCut() {
        flush();
        keyAll(0, time(1) - 0.002f);
    }

    final void commitCut() {
        keyAll(1, time(1) - 0.001f);
        count++;
        flush();
    }

    final float time(int sample) {
        return sampling.time(start + sample);
    }

    /** A far sample, up to {@code last}, that one span reaches: the stride doubles until it fails, and then halves. */
    final int nextKey(int from, int last) {
        int reached = from + 1;
        int failed = last + 1;
        while (failed - reached > 1) {
            int trial = failed > last ? Math.min(last, 2 * reached - from) : (reached + failed) >>> 1;
            if (spans(from, trial)) {
                reached = trial;
            } else {
                failed = trial;
            }
        }
        return reached;
    }
}
