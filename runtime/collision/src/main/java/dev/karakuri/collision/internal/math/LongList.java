package dev.karakuri.collision.internal.math;

import java.util.Arrays;

/** A growing array of longs. */
public final class LongList {
    public long[] items = new long[16];
    public int size;

    /** Makes room for this many more, and returns the items. */
    public long[] reserve(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, 2 * Integer.highestOneBit(size + more));
        }
        return items;
    }

    public void add(long item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    public void add(long first, long second) {
        if (size + 2 > items.length) {
            items = Arrays.copyOf(items, items.length * 2);
        }
        items[size] = first;
        items[size + 1] = second;
        size += 2;
    }

    public void addAll(long[] source, int from, int to) {
        System.arraycopy(source, from, reserve(to - from), size, to - from);
        size += to - from;
    }
}
