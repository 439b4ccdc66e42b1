package dev.karakuri.collision.internal.broadphase;

import dev.karakuri.collision.internal.math.IntList;
import java.util.Arrays;

/** What a world knows of each body, by slot. A handle is a slot in its low half and a generation in its high half. */
public final class BodyTable {
    private static final int STRIDE = 4;

    // Offsets in the facts of a slot. The generation is odd while the slot holds a body.
    private static final int GENERATION = 0;
    private static final int LAYERS = 1;
    private static final int FILTER = 2;
    private static final int FLAGS = 3;

    private static final int STATIC = 1;
    private static final int SHAPED = 2;

    public final AabbTable boxes = new AabbTable();

    /** Slots ever used. */
    public int slots;

    /** Everything that a pair test reads of one body lies together, since the second of a pair is a cache miss. */
    private int[] facts = new int[16 * STRIDE];

    private final IntList free = new IntList();

    public int count() {
        return slots - free.size;
    }

    public int capacity() {
        return facts.length / STRIDE;
    }

    public int add() {
        if (free.size == 0 && slots == capacity()) {
            facts = Arrays.copyOf(facts, 2 * slots * STRIDE);
        }
        boxes.reserve(capacity());
        int slot = free.size > 0 ? free.items[--free.size] : slots++;
        facts[slot * STRIDE + GENERATION]++;
        facts[slot * STRIDE + FLAGS] = 0;
        setLayers(slot, 1, -1);
        return slot;
    }

    public void remove(int slot) {
        facts[slot * STRIDE + GENERATION]++;
        free.add(slot);
    }

    public long handle(int slot) {
        return (long) facts[slot * STRIDE + GENERATION] << 32 | slot;
    }

    public boolean holds(long handle) {
        int slot = (int) handle;
        return slot >= 0 && slot < slots && handle(slot) == handle && (handle >> 32 & 1) == 1;
    }

    public int slot(long handle) {
        if (!holds(handle)) {
            throw new IllegalArgumentException(
                    "body is " + handle + "; need a body that is in this world, not removed");
        }
        return (int) handle;
    }

    public boolean isStatic(int slot) {
        return (facts[slot * STRIDE + FLAGS] & STATIC) != 0;
    }

    public void toggleStatic(int slot) {
        facts[slot * STRIDE + FLAGS] ^= STATIC;
    }

    public void setLayers(int slot, int layers, int filter) {
        facts[slot * STRIDE + LAYERS] = layers;
        facts[slot * STRIDE + FILTER] = filter;
    }

    public int layers(int slot) {
        return facts[slot * STRIDE + LAYERS];
    }

    public int filter(int slot) {
        return facts[slot * STRIDE + FILTER];
    }

    /** Whether a step reports two bodies that overlap. */
    boolean isPair(int first, int second) {
        return mayMeet(first, second) && !(isStatic(first) && isStatic(second));
    }

    public boolean isOn(int slot, int layers) {
        return (facts[slot * STRIDE + LAYERS] & layers) != 0;
    }

    public boolean mayMeet(int first, int second) {
        return isOn(first, facts[second * STRIDE + FILTER]) && isOn(second, facts[first * STRIDE + FILTER]);
    }

    /** Whether a body fills its bounding box, so that it needs no narrow phase. */
    public boolean isBox(int slot) {
        return (facts[slot * STRIDE + FLAGS] & SHAPED) == 0;
    }

    public void setIsBox(int slot, boolean isBox) {
        facts[slot * STRIDE + FLAGS] = (facts[slot * STRIDE + FLAGS] & ~SHAPED) | (isBox ? 0 : SHAPED);
    }
}
