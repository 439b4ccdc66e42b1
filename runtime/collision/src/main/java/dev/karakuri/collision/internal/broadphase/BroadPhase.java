package dev.karakuri.collision.internal.broadphase;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.IntList;
import java.util.Arrays;

/**
 * Finds the bodies of a world whose boxes overlap. Most bodies move little in a step, so each is <i>settled</i> in a
 * {@linkplain PredictedBounds reach}, and the sorted pairs of overlapping reaches are kept: a step only has to test those. A
 * body that leaves its reach, or is new, is <i>loose</i>, and is looked up afresh in each step. When the loose ones
 * cost enough, all settle again. This is the neighbour list of molecular dynamics (Verlet), with a way out for strays.
 */
public final class BroadPhase {
    /** A step costs about this many times as much for a loose body as settling does for any. */
    private static final int LOOSE_COST = 2;

    /** Bodies too fast to settle may slow down, so try again once they have cost as much as this many tries. */
    private static final int PATIENCE = 512;

    /** With fewer settled bodies than this for each loose one, a step is quicker if all are loose. */
    private static final int STEADY_FOR_EACH_LOOSE = 4;

    private final BodyTable bodies;
    private final PredictedBounds reaches;

    // Each body is in one of these.
    private final HierarchicalGrid statics;
    private final HierarchicalGrid steady;
    private final HierarchicalGrid loose;

    private final PairKeys near = new PairKeys();
    private final PairKeys fresh = new PairKeys();
    private final Aabb box = new Aabb();

    /** By slot: 1 if it holds the body that {@link #near} means, inside its reach; else 0. */
    private byte[] settled = new byte[0];

    // Since bodies last settled: the steps, and the sum of their numbers of loose bodies.
    private long steps;
    private long strays;

    public BroadPhase(BodyTable bodies) {
        this.bodies = bodies;
        reaches = new PredictedBounds(bodies.boxes);
        statics = new HierarchicalGrid(reaches.boxes);
        steady = new HierarchicalGrid(reaches.boxes);
        loose = new HierarchicalGrid(bodies.boxes);
    }

    /** Takes a new body, whose box is set. */
    public void add(int slot) {
        int capacity = bodies.capacity();
        if (settled.length < capacity) {
            settled = Arrays.copyOf(settled, capacity);
            reaches.reserve(capacity);
            statics.reserve(capacity);
            steady.reserve(capacity);
            loose.reserve(capacity);
        }
        reaches.forget(slot);
        loose.add(slot);
    }

    public void remove(int slot) {
        (settled[slot] == 0 ? loose : bodies.isStatic(slot) ? statics : steady).remove(slot);
        settled[slot] = 0;
    }

    /** Follows a change to a body's box. */
    public void moved(int slot) {
        if (settled[slot] == 0) {
            loose.touch(slot);
        } else if (!reaches.boxes.holds(slot, bodies.boxes)) {
            loosen(slot);
        }
    }

    /** Fills {@code dest} with the pairs whose boxes overlap, in rising order. Two settled statics are no pair. */
    public void step(PairKeys dest) {
        if (isTimeToSettle()) {
            settle();
        }
        steps++;
        strays += loose.size();
        fresh.clear(bodies.slots);
        loose.pairsWith(steady, fresh);
        loose.pairsWith(statics, fresh);
        fresh.keepOverlapping(bodies.boxes);
        loose.pairs(fresh);
        fresh.sort();
        dest.clear(bodies.slots);
        dest.addOverlapping(near, bodies.boxes, settled);
        dest.merge(fresh);
    }

    /** Adds the slots of the bodies whose boxes overlap one that is not empty. */
    public void query(Aabb area, IntList dest) {
        int kept = dest.size;
        steady.query(area, dest);
        statics.query(area, dest);
        for (int i = kept; i < dest.size; i++) {
            if (bodies.boxes.get(dest.items[i], box).overlaps(area)) {
                dest.items[kept++] = dest.items[i];
            }
        }
        dest.size = kept;
        loose.query(area, dest);
    }

    /** As {@link HierarchicalGrid#queryAlong}. */
    public void queryAlong(Aabb from, double moveX, double moveY, IntList dest) {
        steady.queryAlong(from, moveX, moveY, dest);
        statics.queryAlong(from, moveX, moveY, dest);
        loose.queryAlong(from, moveX, moveY, dest);
    }

    /** It is, once one more step would cost more than the mean of those since bodies last settled, that one included. */
    private boolean isTimeToSettle() {
        long settling = (long) steady.size() + loose.size();
        return loose.size() > 0
                && (LOOSE_COST * (loose.size() * Math.max(steps, 1) - strays) > settling
                        || LOOSE_COST * strays > PATIENCE * settling);
    }

    private void settle() {
        boolean pays = steady.size() == 0 || reaches.learn(steps);
        long elapsed = Math.max(steps, 1);
        int waiting = loose.size();
        // These loops run backwards, since removing a member moves the last one into its place.
        for (int member = steady.size() - 1; member >= 0; member--) {
            int slot = steady.slot(member);
            if (!reaches.guess(slot, elapsed)) {
                loosen(slot);
            }
        }
        for (int member = waiting - 1; member >= 0; member--) {
            int slot = loose.slot(member);
            if (bodies.isStatic(slot)) {
                reaches.fit(slot);
                settleIn(statics, slot);
            } else if (reaches.guess(slot, elapsed)) {
                settleIn(steady, slot);
            }
        }
        if (!pays || loose.size() > steady.size() / STEADY_FOR_EACH_LOOSE) {
            for (int member = steady.size() - 1; member >= 0; member--) {
                loosen(steady.slot(member));
            }
        }
        loose.tidy();
        steady.tidy();
        steady.rebuild();
        near.clear(bodies.slots);
        steady.pairs(near);
        steady.pairsWith(statics, near);
        near.sort();
        steps = 0;
        strays = 0;
    }

    private void loosen(int slot) {
        remove(slot);
        loose.add(slot);
    }

    private void settleIn(HierarchicalGrid partition, int slot) {
        loose.remove(slot);
        partition.add(slot);
        settled[slot] = 1;
    }
}
