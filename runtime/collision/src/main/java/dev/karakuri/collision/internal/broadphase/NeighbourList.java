package dev.karakuri.collision.internal.broadphase;

import java.util.Arrays;

/** The sorted pairs of settled bodies whose reaches overlap, which each step tests. */
final class NeighbourList {
    private static final byte LOOSE = 0;
    private static final byte SETTLED = 1;

    /** Includes {@link #SETTLED}. */
    private static final byte QUANTISED = 3;

    /** Reading all boxes in order pays if there is a pair for this many of them. */
    private static final int BOXES_WORTH_A_PAIR = 8;

    private final BodyTable bodies;
    private final QuantisedBoxes quantised;

    // Pairs of two moving bodies, and pairs with a static one, which may be of any size and so has no quantised box.
    private final PairSink moving;
    private final PairSink resting;
    private final PairKeys touching = new PairKeys();

    /** By slot. */
    private byte[] states = new byte[0];

    NeighbourList(BodyTable bodies) {
        this.bodies = bodies;
        quantised = new QuantisedBoxes(bodies.boxes);
        moving = new PairSink(bodies);
        resting = new PairSink(bodies);
    }

    int capacity() {
        return states.length;
    }

    void reserve(int slots) {
        states = Arrays.copyOf(states, slots);
        quantised.reserve(slots);
    }

    /** The number of pairs. */
    int size() {
        return moving.keys.size() + resting.keys.size();
    }

    /** Whether a slot holds the body that the pairs mean, inside its reach. */
    boolean isSettled(int slot) {
        return states[slot] != LOOSE;
    }

    void setSettled(int slot, boolean settled) {
        if (states[slot] == QUANTISED) {
            quantised.withdraw(slot);
        }
        states[slot] = settled ? SETTLED : LOOSE;
    }

    void clear() {
        moving.clear(0);
        resting.clear(0);
    }

    /** Finds the pairs of the settled bodies, whose grids are up to date. Gives up, and says so, past {@code most}. */
    boolean find(HierarchicalGrid steady, HierarchicalGrid statics, AabbTable reaches, long most) {
        quantised.fit(steady.longestSide());
        for (int member = 0; member < steady.size(); member++) {
            states[steady.slot(member)] = QUANTISED;
            quantised.settle(steady.slot(member), reaches);
        }
        moving.clear(most);
        steady.pairs(moving);
        resting.clear(most - moving.keys.size());
        steady.pairsWith(statics, resting);
        if (size() > most) {
            return false;
        }
        moving.keys.sort();
        resting.keys.sort();
        return true;
    }

    /** Follows a settled body's box, which is inside its reach. */
    void moved(int slot) {
        quantised.update(slot);
    }

    /** The same for any body that moved by at most a distance, or false if it is not surely settled and in its reach. */
    boolean followsInReach(int slot, double distance) {
        return states[slot] == QUANTISED && quantised.followsInReach(slot, distance);
    }

    /** Fills a list with the pairs whose bodies are still settled, and overlap. */
    void overlapping(PairKeys dest) {
        dest.clear(bodies.slots);
        if (moving.keys.size() >= bodies.slots / BOXES_WORTH_A_PAIR) {
            quantised.warm(bodies.slots);
        }
        keepMoving(moving.keys, dest);
        touching.clear(bodies.slots);
        keepResting(resting.keys, touching);
        dest.merge(touching);
    }

    private void keepMoving(PairKeys pairs, PairKeys dest) {
        long[] near = pairs.keys.items;
        int count = pairs.size();
        int slotBits = pairs.slotBits;
        int destBits = dest.slotBits;
        long[] kept = dest.keys.reserve(count);
        int size = 0;
        for (int pair = 0; pair < count; pair++) {
            int first = (int) (near[pair] >>> slotBits);
            int second = (int) near[pair] & ((1 << slotBits) - 1);
            kept[size] = (long) first << destBits | second;
            size += quantised.overlap(first, second);
        }
        dest.keys.size = size;
    }

    private void keepResting(PairKeys pairs, PairKeys dest) {
        long[] kept = dest.keys.reserve(pairs.size());
        int size = 0;
        for (int pair = 0; pair < pairs.size(); pair++) {
            int first = pairs.first(pair);
            int second = pairs.second(pair);
            kept[size] = (long) first << dest.slotBits | second;
            size += states[first] & states[second] & SETTLED & bodies.boxes.overlap(first, second);
        }
        dest.keys.size = size;
    }
}
