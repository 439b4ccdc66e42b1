package dev.karakuri.collision.internal.broadphase;

import dev.karakuri.collision.internal.math.LongList;
import java.util.Arrays;

/** Pairs of slots, each packed in a long with the lesser first, and a radix sort of them that allocates nothing. */
public final class PairKeys {
    /** A question about the slots of a pair. */
    public interface Test {
        boolean passes(int first, int second);
    }

    private static final int WIDEST_DIGIT = 12;

    final LongList keys = new LongList();
    private final int[] starts = new int[1 << WIDEST_DIGIT];
    private long[] spare = new long[0];

    /** The second of a pair is in so many of the lowest bits, and the first above them. */
    int slotBits;

    /** Empties it, for slots below {@code slotCount}. */
    public void clear(int slotCount) {
        keys.size = 0;
        slotBits = 32 - Integer.numberOfLeadingZeros(slotCount);
    }

    public void add(int first, int second) {
        keys.add((long) Math.min(first, second) << slotBits | Math.max(first, second));
    }

    public int size() {
        return keys.size;
    }

    public int first(int pair) {
        return (int) (keys.items[pair] >>> slotBits);
    }

    public int second(int pair) {
        return (int) (keys.items[pair] & ((1L << slotBits) - 1));
    }

    /** Whether a pair is that of two slots, the lesser first. */
    public boolean is(int pair, int first, int second) {
        return keys.items[pair] == ((long) first << slotBits | second);
    }

    public void keep(Test test) {
        int size = 0;
        for (int pair = 0; pair < keys.size; pair++) {
            keys.items[size] = keys.items[pair];
            size += test.passes(first(pair), second(pair)) ? 1 : 0;
        }
        keys.size = size;
    }

    public void keepOverlapping(AabbTable boxes) {
        int size = 0;
        for (int pair = 0; pair < keys.size; pair++) {
            keys.items[size] = keys.items[pair];
            size += boxes.overlap(first(pair), second(pair));
        }
        keys.size = size;
    }

    /** Takes in another list, cleared for as many slots. Both are sorted, and this one stays so. */
    public void merge(PairKeys other) {
        long[] to = keys.reserve(other.size());
        int own = keys.size;
        for (int left = other.size(); left > 0; left--) {
            long key = other.keys.items[left - 1];
            for (; own > 0 && to[own - 1] > key; own--) {
                to[own - 1 + left] = to[own - 1];
            }
            to[own - 1 + left] = key;
        }
        keys.size += other.size();
    }

    public void sort() {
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
