package dev.karakuri.collision.internal.math;

import java.util.Arrays;

/** A growing array of ints. */
public final class IntList {
    public int[] items = new int[16];
    public int size;

    public boolean contains(int item) {
        for (int i = 0; i < size; i++) {
            if (items[i] == item) {
                return true;
            }
        }
        return false;
    }

    public void sort() {
        Arrays.sort(items, 0, size);
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }
}
