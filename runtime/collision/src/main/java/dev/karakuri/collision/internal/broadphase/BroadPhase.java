package dev.karakuri.collision.internal.broadphase;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.IntList;

/**
 * Finds the bodies of a world whose boxes overlap. Most bodies move little in a step, so each is <i>settled</i> in a
 * {@linkplain PredictedBounds reach}, and the sorted pairs of overlapping reaches are kept: a step only has to test those. A
 * body that leaves its reach, or is new, is <i>loose</i>, and is looked up afresh in each step. When the loose ones
 * cost enough, all settle again. This is the neighbour list of molecular dynamics (Verlet), with a way out for strays.
 */
public final class BroadPhase {
    private final BodyTable bodies;
    private final PredictedBounds reaches;

    // Each body is in one of these.
    private final HierarchicalGrid statics;
    private final HierarchicalGrid steady;
    private final HierarchicalGrid loose;

    private final SettleSchedule schedule = new SettleSchedule();
    private final NeighbourList near;
    private final PairSink fresh;
    private final Aabb box = new Aabb();

    /** Counts the steps, and may wrap round. */
    private int now;

    /** The number of pairs in the last step. */
    private int found;

    public BroadPhase(BodyTable bodies) {
        this.bodies = bodies;
        near = new NeighbourList(bodies);
        fresh = new PairSink(bodies);
        reaches = new PredictedBounds(bodies.boxes);
        statics = new HierarchicalGrid(bodies, reaches.boxes);
        steady = new HierarchicalGrid(bodies, reaches.boxes);
        loose = new HierarchicalGrid(bodies, bodies.boxes);
    }

    /** Takes a new body, whose box is set. */
    public void add(int slot) {
        int capacity = bodies.capacity();
        if (near.capacity() < capacity) {
            near.reserve(capacity);
            reaches.reserve(capacity);
            statics.reserve(capacity);
            steady.reserve(capacity);
            loose.reserve(capacity);
        }
        reaches.forget(slot, now);
        loose.add(slot);
    }

    public void remove(int slot) {
        (!near.isSettled(slot) ? loose : bodies.isStatic(slot) ? statics : steady).remove(slot);
        near.setSettled(slot, false);
    }

    /** Follows a change to a body's box. */
    public void moved(int slot) {
        if (!near.isSettled(slot)) {
            loose.touch(slot);
        } else if (reaches.boxes.holds(slot, bodies.boxes)) {
            near.moved(slot);
        } else {
            loosen(slot);
        }
    }

    /** The same for a box that kept its size, and moved by at most a distance. This is quicker. */
    public void shifted(int slot, double distance) {
        if (!near.followsInReach(slot, distance)) {
            moved(slot);
        }
    }

    /** Forgets the pairs that were kept for a body, as a change to its layers needs. */
    public void loosen(int slot) {
        remove(slot);
        loose.add(slot);
    }

    /** Fills {@code dest} with the pairs whose boxes overlap and that may meet, in rising order. */
    public void step(PairKeys dest) {
        now++;
        if (schedule.isTimeToSettle(steady.size(), loose.size(), near.size())) {
            settle();
        }
        schedule.countStep(loose.size());
        fresh.clear(Long.MAX_VALUE);
        loose.pairsWith(steady, fresh);
        loose.pairsWith(statics, fresh);
        fresh.keys.keepOverlapping(bodies.boxes);
        loose.pairs(fresh);
        fresh.keys.sort();
        near.overlapping(dest);
        dest.merge(fresh.keys);
        found = dest.size();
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

    private void settle() {
        // These loops run backwards, since removing a member moves the last one into its place.
        for (int member = loose.size() - 1; member >= 0; member--) {
            int slot = loose.slot(member);
            if (bodies.isStatic(slot)) {
                reaches.fit(slot);
                settleIn(statics, slot);
            }
        }
        int moving = steady.size() + loose.size();
        if (!schedule.review(moving, near.size(), found)) {
            loosenAll();
            return;
        }
        guessReaches();
        loose.tidy();
        steady.tidy();
        steady.rebuild();
        if (!near.find(steady, statics, reaches.boxes, schedule.mostKept(moving, found))) {
            schedule.giveUp();
            loosenAll();
        }
    }

    private void guessReaches() {
        reaches.study(steady, loose, now);
        double ahead = schedule.stepsAhead;
        double margin = reaches.margin(ahead);
        int waiting = loose.size();
        for (int member = steady.size() - 1; member >= 0; member--) {
            int slot = steady.slot(member);
            if (!reaches.guess(slot, now, ahead, margin)) {
                loosen(slot);
            }
        }
        for (int member = waiting - 1; member >= 0; member--) {
            int slot = loose.slot(member);
            if (reaches.guess(slot, now, ahead, margin)) {
                settleIn(steady, slot);
            }
        }
    }

    private void loosenAll() {
        for (int member = steady.size() - 1; member >= 0; member--) {
            loosen(steady.slot(member));
        }
        loose.tidy();
        steady.rebuild();
        near.clear();
    }

    private void settleIn(HierarchicalGrid partition, int slot) {
        loose.remove(slot);
        partition.add(slot);
        near.setSettled(slot, true);
    }
}
