package dev.karakuri.collision.internal.broadphase;

import java.util.Arrays;

/**
 * The sorted pairs of settled bodies whose reaches overlap, which each step tests. The second of a pair may lie anywhere
 * in memory, and waiting for it is most of the cost. So a moving body's box is also kept in 8 bytes: its edges counted
 * in a small unit, modulo 65,536, which is enough between neighbours. Only a close call reads the exact boxes.
 */
final class NeighbourList {
    private static final byte LOOSE = 0;
    private static final byte SETTLED = 1;

    /** Includes {@link #SETTLED}. */
    private static final byte QUANTISED = 3;

    /** The longest side is under 2^13 units, so the edges of two neighbours differ by far less than 2^15. */
    private static final int UNIT_BITS = 12;

    private static final long SIGNS = 0x8000_8000_8000_8000L;

    /** One unit for rounding, and one for a carry from the next edge. */
    private static final long DOUBT = 0x0002_0002_0002_0002L;

    final PairSink pairs;

    private final AabbTable boxes;

    // By slot. From the lowest bits, the edges are the least x and y, and minus the greatest x and y.
    private byte[] states = new byte[0];
    private long[] edges = new long[0];

    private double perUnit = 1;

    NeighbourList(BodyTable bodies) {
        boxes = bodies.boxes;
        pairs = new PairSink(bodies);
    }

    int capacity() {
        return states.length;
    }

    void reserve(int slots) {
        states = Arrays.copyOf(states, slots);
        edges = Arrays.copyOf(edges, slots);
    }

    /** Whether a slot holds the body that the pairs mean, inside its reach. */
    boolean isSettled(int slot) {
        return states[slot] != LOOSE;
    }

    void setSettled(int slot, boolean settled) {
        states[slot] = settled ? SETTLED : LOOSE;
    }

    /** Chooses the unit for the settled bodies that move, whose grids are up to date. */
    void quantise(HierarchicalGrid moving) {
        perUnit = Math.scalb(1.0, UNIT_BITS - Math.max(-900, Math.getExponent(moving.longestSide())));
        for (int member = 0; member < moving.size(); member++) {
            states[moving.slot(member)] = QUANTISED;
            moved(moving.slot(member));
        }
    }

    /** Any rounding serves that keeps the order of edges. */
    void moved(int slot) {
        edges[slot] = ((long) (boxes.minX(slot) * perUnit) & 0xFFFF)
                | ((long) (boxes.minY(slot) * perUnit) & 0xFFFF) << 16
                | (-(long) (boxes.maxX(slot) * perUnit) & 0xFFFF) << 32
                | -(long) (boxes.maxY(slot) * perUnit) << 48;
    }

    /** Fills an empty list with the pairs whose bodies are still settled, and overlap. */
    void overlapping(PairKeys dest) {
        long[] near = pairs.keys.keys.items;
        int count = pairs.keys.size();
        int slotBits = pairs.keys.slotBits;
        int destBits = dest.slotBits;
        long[] kept = dest.keys.reserve(count);
        int size = 0;
        for (int pair = 0; pair < count; pair++) {
            int first = (int) (near[pair] >>> slotBits);
            int second = (int) near[pair] & ((1 << slotBits) - 1);
            // Each quarter is one box's least edge minus the other's greatest: they overlap if all are negative.
            long gaps = edges[first] + Long.rotateLeft(edges[second], 32);
            int state = states[first] & states[second];
            int overlaps = allNegative(gaps);
            if (((overlaps ^ allNegative(gaps - DOUBT)) | (state ^ QUANTISED)) != 0) {
                overlaps = state & SETTLED & boxes.overlap(first, second);
            }
            kept[size] = (long) first << destBits | second;
            size += overlaps;
        }
        dest.keys.size = size;
    }

    /** 1 or 0, without a branch. */
    private static int allNegative(long quarters) {
        return Long.bitCount(quarters & SIGNS) >> 2;
    }
}
