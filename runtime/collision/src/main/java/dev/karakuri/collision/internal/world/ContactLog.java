package dev.karakuri.collision.internal.world;

import dev.karakuri.collision.internal.broadphase.BodyTable;
import dev.karakuri.collision.internal.broadphase.PairKeys;
import dev.karakuri.collision.internal.math.IntList;
import dev.karakuri.collision.internal.math.LongList;

/**
 * Sorts the pairs of a step into new, lasting and ended, by merging them with those of the step before. A pair that
 * lasts takes its handles from there, which spares two scattered reads.
 */
public final class ContactLog {
    // Each holds two handles for a pair.
    public final LongList began = new LongList();
    public final LongList continued = new LongList();
    public final LongList ended = new LongList();

    private final BodyTable bodies;
    private LongList previous = new LongList();
    private LongList current = new LongList();

    /** Where the current list has a new pair, as slots and not yet as handles. */
    private final IntList newcomers = new IntList();

    /** The table's count of removals at the last step. */
    private long removals;

    ContactLog(BodyTable bodies) {
        this.bodies = bodies;
    }

    /** Takes the pairs that touch, by rising slots. */
    void record(PairKeys pairs) {
        LongList older = previous;
        previous = current;
        current = older;
        current.size = 0;
        newcomers.size = 0;
        continued.size = 0;
        ended.size = 0;
        long[] old = previous.items;
        int read = 0;
        int pair = 0;
        while (pair < pairs.size()) {
            // Most pairs last, so they come in runs, which are copied whole.
            int run = lasting(read, pairs, pair);
            continued.addAll(old, read, read + 2 * run);
            current.addAll(old, read, read + 2 * run);
            read += 2 * run;
            pair += run;
            if (pair == pairs.size()) {
                break;
            }
            int first = pairs.first(pair);
            int second = pairs.second(pair);
            if (read < previous.size && key((int) old[read], (int) old[read + 1]) <= key(first, second)) {
                ended.add(old[read], old[read + 1]);
                read += 2;
            } else {
                newcomers.add(current.size);
                current.add(first, second);
                pair++;
            }
        }
        ended.addAll(old, read, previous.size);
        nameNewcomers();
        removals = bodies.removals;
    }

    /** In a pass of its own, so that the merge's branches do not hold up these scattered reads. */
    private void nameNewcomers() {
        long[] handles = current.items;
        began.size = 0;
        for (int i = 0; i < newcomers.size; i++) {
            int at = newcomers.items[i];
            handles[at] = bodies.handle((int) handles[at]);
            handles[at + 1] = bodies.handle((int) handles[at + 1]);
            began.add(handles[at], handles[at + 1]);
        }
    }

    /** How many pairs on end are those of the step before. */
    private int lasting(int read, PairKeys pairs, int from) {
        long[] old = previous.items;
        boolean sameBodies = removals == bodies.removals;
        int most = Math.min((previous.size - read) / 2, pairs.size() - from);
        for (int i = 0; i < most; i++) {
            long first = old[read + 2 * i];
            long second = old[read + 2 * i + 1];
            if (!pairs.is(from + i, (int) first, (int) second)
                    || !(sameBodies || (bodies.holds(first) && bodies.holds(second)))) {
                return i;
            }
        }
        return most;
    }

    private static long key(int first, int second) {
        return (long) first << 32 | second;
    }
}
