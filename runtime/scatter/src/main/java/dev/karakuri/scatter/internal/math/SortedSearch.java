package dev.karakuri.scatter.internal.math;

/** Search in ascending numbers that may repeat, where {@code Arrays.binarySearch} leaves the choice open. */
public final class SortedSearch {
    private SortedSearch() {}

    /** The last index in [from, to) whose value is at most {@code key}, or {@code from} if there is none. */
    public static int lastAtMost(double[] values, int from, int to, double key) {
        int low = from;
        for (int length = to - from; length > 1; ) {
            int half = length >>> 1;
            low = values[low + half] <= key ? low + half : low;
            length -= half;
        }
        return low;
    }
}
