package dev.karakuri.collision.internal.math;

import java.util.Arrays;

/** A growing array of ints. */
public final class IntList {
    public int[] items = new int[16];
    public int size;

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }
}
