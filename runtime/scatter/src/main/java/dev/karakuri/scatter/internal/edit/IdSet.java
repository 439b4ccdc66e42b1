package dev.karakuri.scatter.internal.edit;

import org.jspecify.annotations.Nullable;

/** An immutable set of ids: a trie on four bits at a time, of which adding copies one path. */
final class IdSet {
    static final IdSet EMPTY = new IdSet(new Object[16]);

    /** Each is null, an id, or the set of the several ids that share these bits. */
    private final @Nullable Object[] slots;

    private IdSet(@Nullable Object[] slots) {
        this.slots = slots;
    }

    boolean contains(long id) {
        Object found = this;
        for (int shift = 0; found instanceof IdSet set; shift += 4) {
            found = set.slots[(int) (id >>> shift) & 15];
        }
        return found instanceof Long held && held.longValue() == id;
    }

    IdSet plus(long id) {
        return contains(id) ? this : plus(id, 0);
    }

    private IdSet plus(long id, int shift) {
        int index = (int) (id >>> shift) & 15;
        @Nullable Object[] copy = slots.clone();
        Object slot = slots[index];
        if (slot instanceof IdSet set) {
            copy[index] = set.plus(id, shift + 4);
        } else if (slot instanceof Long other) {
            copy[index] = EMPTY.plus(other, shift + 4).plus(id, shift + 4);
        } else {
            copy[index] = id;
        }
        return new IdSet(copy);
    }
}
