package dev.karakuri.scatter;

/** Search in ascending numbers that may repeat, where {@code Arrays.binarySearch} leaves the choice open. */
final class Sorted {
    private Sorted() {}

    /** The last index in [from, to) whose value is at most {@code key}, or {@code from} if there is none. */
    static int lastAtMost(double[] values, int from, int to, double key) {
        int low = from;
        for (int length = to - from; length > 1; ) {
            int half = length >>> 1;
            low = values[low + half] <= key ? low + half : low;
            length -= half;
        }
        return low;
    }
}
