package dev.karakuri.collision;

import dev.karakuri.collision.internal.math.LongList;
import java.util.Objects;

/**
 * Pairs of bodies from a world's last step. The world owns the list and overwrites it in its next step; until then,
 * bodies may be added, moved and removed while it is read.
 */
public final class BodyPairs {
    private final LongList handles;

    BodyPairs(LongList handles) {
        this.handles = handles;
    }

    /** The number of pairs. */
    public int size() {
        return handles.size / 2;
    }

    /** The handle of one body of a pair. Which of the two is first stays the same for as long as both exist. */
    public long first(int pair) {
        return handles.items[2 * Objects.checkIndex(pair, size())];
    }

    /** The handle of the other body of a pair. */
    public long second(int pair) {
        return handles.items[2 * Objects.checkIndex(pair, size()) + 1];
    }
}
