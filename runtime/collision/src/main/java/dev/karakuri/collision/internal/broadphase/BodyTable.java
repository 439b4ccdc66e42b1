package dev.karakuri.collision.internal.broadphase;

import dev.karakuri.collision.internal.math.IntList;
import java.util.Arrays;

/** What a world knows of each body, by slot. A handle is a slot in its low half and a generation in its high half. */
public final class BodyTable {
    private static final byte STATIC = 1;
    private static final int SHAPED = 2;
    private static final byte ONE_WAY = 4;

    public final AabbTable boxes = new AabbTable();

    /** Slots ever used. */
    public int slots;

    /** Bodies ever removed. */
    public long removals;

    /** Bodies that are not {@linkplain #isBox boxes}. */
    public int shaped;

    // A step reads the first two for scattered slots, so they are kept small. A generation is odd while its slot is
    // used.
    private int[] generations = new int[16];
    private byte[] flags = new byte[16];

    /** The layers and the filter of each slot. */
    private int[] layers = new int[2 * 16];

    private final IntList free = new IntList();

    public int count() {
        return slots - free.size;
    }

    public int capacity() {
        return flags.length;
    }

    public int add() {
        if (free.size == 0 && slots == capacity()) {
            generations = Arrays.copyOf(generations, 2 * slots);
            flags = Arrays.copyOf(flags, 2 * slots);
            layers = Arrays.copyOf(layers, 4 * slots);
        }
        boxes.reserve(capacity());
        int slot = free.size > 0 ? free.items[--free.size] : slots++;
        generations[slot]++;
        flags[slot] = 0;
        setLayers(slot, 1, -1);
        return slot;
    }

    public void remove(int slot) {
        generations[slot]++;
        removals++;
        free.add(slot);
    }

    public long handle(int slot) {
        return (long) generations[slot] << 32 | slot;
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
        return (flags[slot] & STATIC) != 0;
    }

    public void toggleStatic(int slot) {
        flags[slot] ^= STATIC;
    }

    public boolean isOneWay(int slot) {
        return (flags[slot] & ONE_WAY) != 0;
    }

    public void setOneWay(int slot, boolean isOneWay) {
        flags[slot] = (byte) (isOneWay ? flags[slot] | ONE_WAY : flags[slot] & ~ONE_WAY);
    }

    public void setLayers(int slot, int layers, int filter) {
        this.layers[2 * slot] = layers;
        this.layers[2 * slot + 1] = filter;
    }

    public int layers(int slot) {
        return layers[2 * slot];
    }

    public int filter(int slot) {
        return layers[2 * slot + 1];
    }

    /** Whether a step reports two bodies that overlap. */
    boolean isPair(int first, int second) {
        return mayMeet(first, second) && !(isStatic(first) && isStatic(second));
    }

    public boolean isOn(int slot, int wanted) {
        return (layers(slot) & wanted) != 0;
    }

    public boolean mayMeet(int first, int second) {
        return isOn(first, filter(second)) && isOn(second, filter(first));
    }

    /** Whether a body fills its bounding box, so that it needs no narrow phase. */
    public boolean isBox(int slot) {
        return (flags[slot] & SHAPED) == 0;
    }

    public void setIsBox(int slot, boolean isBox) {
        shaped += (isBox(slot) ? 1 : 0) - (isBox ? 1 : 0);
        flags[slot] = (byte) (isBox ? flags[slot] & ~SHAPED : flags[slot] | SHAPED);
    }
}
