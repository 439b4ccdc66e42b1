package dev.karakuri.collision;

import java.util.Arrays;

/** A growing array of longs. */
final class LongList {
    long[] items = new long[16];
    int size;

    /** Makes room for this many more, and returns the items. */
    long[] reserve(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, 2 * Integer.highestOneBit(size + more));
        }
        return items;
    }

    void add(long item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    void add(long first, long second) {
        if (size + 2 > items.length) {
            items = Arrays.copyOf(items, items.length * 2);
        }
        items[size] = first;
        items[size + 1] = second;
        size += 2;
    }

    void addAll(long[] source, int from, int to) {
        System.arraycopy(source, from, reserve(to - from), size, to - from);
        size += to - from;
    }
}
