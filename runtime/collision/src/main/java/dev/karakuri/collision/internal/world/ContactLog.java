package dev.karakuri.collision.internal.world;

import dev.karakuri.collision.internal.math.LongList;

/** Sorts the pairs of a step into new, lasting and ended, by merging them with those of the step before. */
public final class ContactLog {
    // Each holds two handles for a pair.
    public final LongList began = new LongList();
    public final LongList continued = new LongList();
    public final LongList ended = new LongList();

    private LongList previous = new LongList();
    private LongList current = new LongList();

    public void beginStep() {
        LongList older = previous;
        previous = current;
        current = older;
        current.size = 0;
    }

    /** Pairs must come by rising slots. */
    public void add(long first, long second) {
        current.add(first, second);
    }

    /** Merges in a pass of its own, so that its branches do not hold up the scattered reads that find the pairs. */
    public void endStep() {
        began.size = 0;
        continued.size = 0;
        ended.size = 0;
        long[] old = previous.items;
        long[] now = current.items;
        int read = 0;
        int at = 0;
        while (read < previous.size && at < current.size) {
            // Most pairs last, so they come in runs, which are copied whole.
            int most = Math.min(previous.size - read, current.size - at);
            int differs = mismatch(old, read, now, at, most);
            int run = differs < 0 ? most : differs & ~1;
            continued.addAll(now, at, at + run);
            read += run;
            at += run;
            if (differs < 0) {
                break;
            }
            if (key(old[read], old[read + 1]) <= key(now[at], now[at + 1])) {
                ended.add(old[read], old[read + 1]);
                read += 2;
            } else {
                began.add(now[at], now[at + 1]);
                at += 2;
            }
        }
        ended.addAll(old, read, previous.size);
        began.addAll(now, at, current.size);
    }

    private static long key(long first, long second) {
        return first << 32 | (second & 0xFFFFFFFFL);
    }

    /** As {@code Arrays.mismatch}, which Android has only from API 33. */
    private static int mismatch(long[] first, int firstAt, long[] second, int secondAt, int count) {
        for (int i = 0; i < count; i++) {
            if (first[firstAt + i] != second[secondAt + i]) {
                return i;
            }
        }
        return -1;
    }
}
