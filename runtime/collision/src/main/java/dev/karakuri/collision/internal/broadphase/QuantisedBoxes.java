package dev.karakuri.collision.internal.broadphase;

import java.util.Arrays;

/**
 * The box and the reach of each settled body that moves, in 8 bytes apiece, since waiting for memory is most of a step's
 * cost. Edges are counted in a small unit, modulo 65,536, which is enough between neighbours. From the lowest bits, they
 * are the least x and y, and minus the greatest x and y. An answer that rounding could have changed is left open.
 */
final class QuantisedBoxes {
    /** The longest side is under 2^12 units, so the edges of two neighbours differ by less than 2^13. */
    private static final int UNIT_BITS = 11;

    /** More than that difference, and still far from wrapping round when added to it. */
    private static final long FAR = 1 << 14;

    private static final long SIGNS = 0x8000_8000_8000_8000L;

    /** One unit for rounding, and one for a carry from the next edge. */
    private static final long DOUBT = 0x0002_0002_0002_0002L;

    private static final int LONGS_IN_A_CACHE_LINE = 8;

    private final AabbTable exact;
    private long[] boxes = new long[0];
    private long[] reaches = new long[0];
    private double perUnit = 1;

    /** Kept only so that the compiler cannot drop the reads of {@link #warm}. */
    long checksum;

    QuantisedBoxes(AabbTable exact) {
        this.exact = exact;
    }

    void reserve(int slots) {
        boxes = Arrays.copyOf(boxes, slots);
        reaches = Arrays.copyOf(reaches, slots);
    }

    /** Chooses the unit. Every slot in use must then be {@linkplain #settle settled} again. */
    void fit(double longestSide) {
        perUnit = Math.scalb(1.0, UNIT_BITS - Math.max(-900, Math.getExponent(longestSide)));
    }

    void settle(int slot, AabbTable exactReaches) {
        reaches[slot] = quantise(exactReaches, slot);
        update(slot);
    }

    void update(int slot) {
        boxes[slot] = quantise(exact, slot);
    }

    /** Follows a box that was in its reach and moved by at most a distance, if it surely is still inside. */
    boolean followsInReach(int slot, double distance) {
        long box = quantise(exact, slot);
        if (distance * perUnit < FAR && allNegative(reaches[slot] - box + DOUBT) != 0 && !exact.isEmpty(slot)) {
            boxes[slot] = box;
            return true;
        }
        return false;
    }

    /** Makes a box surely miss all its neighbours. */
    void withdraw(int slot) {
        boxes[slot] += FAR;
    }

    /** Reads the first boxes in order, which brings them into the cache far sooner than scattered reads would. */
    void warm(int slots) {
        long sum = 0;
        for (int slot = 0; slot < slots; slot += LONGS_IN_A_CACHE_LINE) {
            sum += boxes[slot];
        }
        checksum = sum;
    }

    /** 1 if the boxes of two bodies whose reaches overlap do so too, else 0. Only a close call reads the exact boxes. */
    int overlap(int first, int second) {
        // Each quarter is one box's least edge minus the other's greatest: they overlap if all are negative.
        long gaps = boxes[first] + Long.rotateLeft(boxes[second], 32);
        int overlaps = allNegative(gaps);
        return overlaps == allNegative(gaps - DOUBT) ? overlaps : exact.overlap(first, second);
    }

    /** Any rounding serves that keeps the order of edges. */
    private long quantise(AabbTable table, int slot) {
        return ((long) (table.minX(slot) * perUnit) & 0xFFFF)
                | ((long) (table.minY(slot) * perUnit) & 0xFFFF) << 16
                | (-(long) (table.maxX(slot) * perUnit) & 0xFFFF) << 32
                | -(long) (table.maxY(slot) * perUnit) << 48;
    }

    /** 1 or 0, without a branch. */
    private static int allNegative(long quarters) {
        return Long.bitCount(quarters & SIGNS) >> 2;
    }
}
