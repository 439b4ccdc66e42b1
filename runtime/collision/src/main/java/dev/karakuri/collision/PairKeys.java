package dev.karakuri.collision;

import java.util.Arrays;

/** Pairs of slots, each packed in a long with the lesser first, and a radix sort of them that allocates nothing. */
final class PairKeys {
    private static final int WIDEST_DIGIT = 12;

    private final LongList keys = new LongList();
    private final int[] starts = new int[1 << WIDEST_DIGIT];
    private long[] spare = new long[0];
    private int slotBits;

    /** Empties it, for slots below {@code slotCount}. */
    void clear(int slotCount) {
        keys.size = 0;
        slotBits = 32 - Integer.numberOfLeadingZeros(slotCount);
    }

    void add(int first, int second) {
        keys.add((long) Math.min(first, second) << slotBits | Math.max(first, second));
    }

    int size() {
        return keys.size;
    }

    int first(int pair) {
        return (int) (keys.items[pair] >>> slotBits);
    }

    int second(int pair) {
        return (int) (keys.items[pair] & ((1L << slotBits) - 1));
    }

    void sort() {
        int size = keys.size;
        if (spare.length < keys.items.length) {
            spare = new long[keys.items.length];
        }
        int digitBits = Math.max(4, Math.min(32 - Integer.numberOfLeadingZeros(size), WIDEST_DIGIT));
        int digitMask = (1 << digitBits) - 1;
        for (int shift = 0; size > 1 && shift < 2 * slotBits; shift += digitBits) {
            long[] from = keys.items;
            long[] to = spare;
            Arrays.fill(starts, 0, digitMask + 1, 0);
            for (int i = 0; i < size; i++) {
                starts[(int) (from[i] >>> shift) & digitMask]++;
            }
            int start = 0;
            for (int digit = 0; digit <= digitMask; digit++) {
                int count = starts[digit];
                starts[digit] = start;
                start += count;
            }
            for (int i = 0; i < size; i++) {
                to[starts[(int) (from[i] >>> shift) & digitMask]++] = from[i];
            }
            keys.items = to;
            spare = from;
        }
    }
}
