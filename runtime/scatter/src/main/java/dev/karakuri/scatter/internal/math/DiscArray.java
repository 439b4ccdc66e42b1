package dev.karakuri.scatter.internal.math;

import java.util.Arrays;

/** Discs packed in parallel arrays, which grow and are then reused. Indices are not checked. */
public final class DiscArray {
    public static final int STRIDE = 3;

    private static final double[] NO_CIRCLES = {};
    private static final short[] NO_KINDS = {};
    private static final long[] NO_IDS = {};

    /** x, y and radius of each. */
    public double[] circles = NO_CIRCLES;

    public short[] kinds = NO_KINDS;
    public long[] ids = NO_IDS;
    private int size;

    public int size() {
        return size;
    }

    public double x(int index) {
        return circles[STRIDE * index];
    }

    public double y(int index) {
        return circles[STRIDE * index + 1];
    }

    public double radius(int index) {
        return circles[STRIDE * index + 2];
    }

    public int kind(int index) {
        return kinds[index];
    }

    public long id(int index) {
        return ids[index];
    }

    public void clear() {
        size = 0;
    }

    /** Keeps the first {@code count}. */
    public void truncate(int count) {
        size = count;
    }

    public void add(double x, double y, double radius, int kind, long id) {
        reserve(1);
        put(size++, x, y, radius, kind, id);
    }

    public void add(Disc disc) {
        add(disc.x(), disc.y(), disc.radius(), disc.kind(), disc.id());
    }

    public void put(int index, double x, double y, double radius, int kind, long id) {
        circles[STRIDE * index] = x;
        circles[STRIDE * index + 1] = y;
        circles[STRIDE * index + 2] = radius;
        kinds[index] = (short) kind;
        ids[index] = id;
    }

    public void addAll(DiscArray from) {
        reserve(from.size);
        System.arraycopy(from.circles, 0, circles, STRIDE * size, STRIDE * from.size);
        System.arraycopy(from.kinds, 0, kinds, size, from.size);
        System.arraycopy(from.ids, 0, ids, size, from.size);
        size += from.size;
    }

    public void move(int from, int to) {
        put(to, x(from), y(from), radius(from), kinds[from], ids[from]);
    }

    /** Becomes a copy of {@code from}, with no room to spare. */
    public void set(DiscArray from) {
        size = from.size;
        circles = size == 0 ? NO_CIRCLES : Arrays.copyOf(from.circles, STRIDE * size);
        kinds = size == 0 ? NO_KINDS : Arrays.copyOf(from.kinds, size);
        ids = size == 0 ? NO_IDS : Arrays.copyOf(from.ids, size);
    }

    /** Makes room for this many more. */
    public void reserve(int more) {
        if (size + more > ids.length) {
            int capacity = Math.max(Math.max(16, size + more), size + size / 2);
            circles = Arrays.copyOf(circles, STRIDE * capacity);
            kinds = Arrays.copyOf(kinds, capacity);
            ids = Arrays.copyOf(ids, capacity);
        }
    }
}
