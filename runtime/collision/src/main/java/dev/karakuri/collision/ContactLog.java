package dev.karakuri.collision;

/** Sorts the pairs of a step into new, lasting and ended, by merging them with those of the step before. */
final class ContactLog {
    final BodyPairs began = new BodyPairs();
    final BodyPairs continued = new BodyPairs();
    final BodyPairs ended = new BodyPairs();

    private LongList previous = new LongList();
    private LongList current = new LongList();
    private int read;

    void beginStep() {
        LongList older = previous;
        previous = current;
        current = older;
        current.size = 0;
        began.handles.size = 0;
        continued.handles.size = 0;
        ended.handles.size = 0;
        read = 0;
    }

    /** Pairs must come by rising slots. */
    void add(long first, long second) {
        current.add(first, second);
        long key = key(first, second);
        long[] old = previous.items;
        while (read < previous.size && key(old[read], old[read + 1]) <= key) {
            read += 2;
            if (old[read - 2] == first && old[read - 1] == second) {
                continued.handles.add(first, second);
                return;
            }
            ended.handles.add(old[read - 2], old[read - 1]);
        }
        began.handles.add(first, second);
    }

    void endStep() {
        for (; read < previous.size; read += 2) {
            ended.handles.add(previous.items[read], previous.items[read + 1]);
        }
    }

    private static long key(long first, long second) {
        return first << 32 | (second & 0xFFFFFFFFL);
    }
}
