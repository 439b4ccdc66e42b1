package dev.karakuri.collision;

import dev.karakuri.collision.internal.math.LongList;
import java.util.Objects;

/** Receives the bodies that a query finds. It grows as needed and is meant to be reused; not thread-safe. */
public final class BodyList {
    final LongList handles = new LongList();

    /** An empty list. */
    public BodyList() {}

    /** The number of bodies. */
    public int size() {
        return handles.size;
    }

    /** The handle of one of them. */
    public long body(int index) {
        return handles.items[Objects.checkIndex(index, size())];
    }
}
