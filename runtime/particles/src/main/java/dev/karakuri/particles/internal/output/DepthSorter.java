package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.internal.math.FloatKernels;
import dev.karakuri.particles.internal.plan.RecordLayout;
import java.util.Arrays;
import org.joml.Vector3fc;

/** A stable radix sort of records by depth: two passes, over 22 bits spread from the farthest to the nearest. */
public final class DepthSorter {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final int[] lowStarts = new int[DIGITS];
    private final int[] highStarts = new int[DIGITS];
    private int[] keys = new int[0];

    /** A record's high digit, above its index. Past two million records the digit is shorter, to make room. */
    private int[] byLowDigit = new int[0];

    private float[] spare = new float[0];

    /** Runs of records that take one depth: their first and end, and the point whose depth it is. */
    private int[] runs = new int[0];

    private float[] runPoints = new float[0];
    private int runCount;

    public void clear() {
        runCount = 0;
    }

    public void keepTogether(int first, int end, Vector3fc point) {
        if (2 * runCount == runs.length) {
            runs = Arrays.copyOf(runs, 2 * (2 * runCount + 4));
            runPoints = Arrays.copyOf(runPoints, 3 * (2 * runCount + 4));
        }
        runs[2 * runCount] = first;
        runs[2 * runCount + 1] = end;
        for (int axis = 0; axis < 3; axis++) {
            runPoints[3 * runCount + axis] = point.get(axis);
        }
        runCount++;
    }

    /** Sorts all but the first {@code fixed}. Returns the array that holds the records, and may keep {@code data} as its spare. */
    public float[] sort(float[] data, int fixed, int count, int stride, float viewX, float viewY, float viewZ) {
        if (keys.length < count) {
            keys = new int[count + count / 4];
            byLowDigit = new int[keys.length];
        }
        if (spare.length < data.length) {
            spare = new float[data.length];
        }
        float[] depths = spare;
        for (int i = 0, at = 0; i < count; i++, at += stride) {
            depths[i] = data[at] * viewX + data[at + 1] * viewY + data[at + 2] * viewZ;
        }
        for (int run = 0; run < runCount; run++) {
            float depth = runPoints[3 * run] * viewX + runPoints[3 * run + 1] * viewY + runPoints[3 * run + 2] * viewZ;
            Arrays.fill(depths, runs[2 * run], runs[2 * run + 1], depth);
        }
        runCount = 0;
        Arrays.fill(depths, 0, fixed, FloatKernels.most(depths, 0, fixed > 0 ? count : 0, Float.NEGATIVE_INFINITY));
        if (!makeKeys(depths, count)) {
            return data;
        }
        order(count);
        float[] sorted = spare;
        gather(data, count, stride, sorted);
        spare = data;
        return sorted;
    }

    /** Returns false if all lie at one depth. */
    private boolean makeKeys(float[] depths, int count) {
        float nearest = Float.POSITIVE_INFINITY;
        float farthest = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            if (depths[i] < nearest) {
                nearest = depths[i];
            }
            if (depths[i] > farthest) {
                farthest = depths[i];
            }
        }
        if (!(nearest < farthest)) {
            return false;
        }
        int lastKey = (1 << (DIGIT_BITS + highBits(count))) - 1;
        float keysPerMetre = lastKey / (farthest - nearest);
        Arrays.fill(lowStarts, 0);
        Arrays.fill(highStarts, 0);
        for (int i = 0; i < count; i++) {
            int key = Math.min((int) ((farthest - depths[i]) * keysPerMetre), lastKey);
            keys[i] = key;
            lowStarts[key & (DIGITS - 1)]++;
            highStarts[key >> DIGIT_BITS]++;
        }
        countsToStarts(lowStarts);
        countsToStarts(highStarts);
        return true;
    }

    private static void countsToStarts(int[] counts) {
        for (int digit = 0, start = 0; digit < counts.length; digit++) {
            int count = counts[digit];
            counts[digit] = start;
            start += count;
        }
    }

    /** Replaces the keys with the records' indices, in order. */
    private void order(int count) {
        int indexBits = Integer.SIZE - highBits(count);
        for (int i = 0; i < count; i++) {
            byLowDigit[lowStarts[keys[i] & (DIGITS - 1)]++] = (keys[i] >> DIGIT_BITS) << indexBits | i;
        }
        for (int i = 0; i < count; i++) {
            keys[highStarts[(byLowDigit[i] >>> indexBits) & (DIGITS - 1)]++] = byLowDigit[i] & ((1 << indexBits) - 1);
        }
    }

    private static int highBits(int count) {
        return Math.min(DIGIT_BITS, Integer.numberOfLeadingZeros(count));
    }

    private void gather(float[] data, int count, int stride, float[] dest) {
        if (stride == RecordLayout.PLAIN_STRIDE) {
            // For so short a record, the call to copy it costs more than the copying.
            for (int i = 0; i < count; i++) {
                int from = keys[i] * RecordLayout.PLAIN_STRIDE;
                int to = i * RecordLayout.PLAIN_STRIDE;
                dest[to] = data[from];
                dest[to + 1] = data[from + 1];
                dest[to + 2] = data[from + 2];
                dest[to + 3] = data[from + 3];
                dest[to + 4] = data[from + 4];
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            System.arraycopy(data, keys[i] * stride, dest, i * stride, stride);
        }
    }
}
