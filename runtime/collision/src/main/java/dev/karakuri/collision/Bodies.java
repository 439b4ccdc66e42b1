package dev.karakuri.collision;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a world knows of each body, by slot. A handle is a slot in its low half and a generation in its high half. */
final class Bodies {
    private static final int STRIDE = 4;

    // Offsets in the facts of a slot. The generation is odd while the slot holds a body.
    private static final int GENERATION = 0;
    private static final int LAYERS = 1;
    private static final int FILTER = 2;
    private static final int FLAGS = 3;

    private static final int STATIC = 1;
    private static final int MASKED = 2;

    final Boxes boxes = new Boxes();

    @Nullable
    Object[] userData = new Object[16];

    /** Slots ever used. */
    int slots;

    /** Everything that a pair test reads of one body lies together, since the second of a pair is a cache miss. */
    private int[] facts = new int[16 * STRIDE];

    private @Nullable Placement[] placements = new Placement[16];
    private final IntList free = new IntList();

    int count() {
        return slots - free.size;
    }

    int capacity() {
        return placements.length;
    }

    int add() {
        if (free.size == 0 && slots == capacity()) {
            facts = Arrays.copyOf(facts, 2 * slots * STRIDE);
            placements = Arrays.copyOf(placements, 2 * slots);
            userData = Arrays.copyOf(userData, 2 * slots);
        }
        boxes.reserve(capacity());
        int slot = free.size > 0 ? free.items[--free.size] : slots++;
        facts[slot * STRIDE + GENERATION]++;
        facts[slot * STRIDE + FLAGS] = 0;
        setLayers(slot, 1, CollisionWorld.ALL_LAYERS);
        return slot;
    }

    void remove(int slot, Mask nothing) {
        facts[slot * STRIDE + GENERATION]++;
        userData[slot] = null;
        dropMask(slot, nothing);
        free.add(slot);
    }

    /** The slot keeps its placement object for later, so that adding a body need not allocate. */
    void dropMask(int slot, Mask nothing) {
        Placement placement = placement(slot);
        if (placement != null) {
            placement.setMask(nothing);
        }
        facts[slot * STRIDE + FLAGS] &= ~MASKED;
    }

    long handle(int slot) {
        return (long) facts[slot * STRIDE + GENERATION] << 32 | slot;
    }

    boolean holds(long handle) {
        int slot = (int) handle;
        return slot >= 0 && slot < slots && handle(slot) == handle && (handle >> 32 & 1) == 1;
    }

    int slot(long handle) {
        if (!holds(handle)) {
            throw new IllegalArgumentException(
                    "body is " + handle + "; need a body that is in this world, not removed");
        }
        return (int) handle;
    }

    boolean isStatic(int slot) {
        return (facts[slot * STRIDE + FLAGS] & STATIC) != 0;
    }

    void toggleStatic(int slot) {
        facts[slot * STRIDE + FLAGS] ^= STATIC;
    }

    void setLayers(int slot, int layers, int filter) {
        facts[slot * STRIDE + LAYERS] = layers;
        facts[slot * STRIDE + FILTER] = filter;
    }

    boolean isOn(int slot, int layers) {
        return (facts[slot * STRIDE + LAYERS] & layers) != 0;
    }

    boolean mayMeet(int first, int second) {
        return isOn(first, facts[second * STRIDE + FILTER]) && isOn(second, facts[first * STRIDE + FILTER]);
    }

    /** Null for a box. */
    @Nullable
    Placement placement(int slot) {
        return (facts[slot * STRIDE + FLAGS] & MASKED) == 0 ? null : placements[slot];
    }

    /** Makes the slot a copy of a placement, and returns the copy. */
    Placement place(int slot, Placement source) {
        Placement own = placements[slot];
        if (own == null) {
            own = Placement.of(source.mask());
            placements[slot] = own;
        }
        facts[slot * STRIDE + FLAGS] |= MASKED;
        return own.set(source);
    }
}
