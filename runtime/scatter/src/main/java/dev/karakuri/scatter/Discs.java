package dev.karakuri.scatter;

import java.util.Arrays;
import java.util.Objects;

/**
 * A list of discs that queries fill, read by index. The caller owns it and can reuse it: it allocates only to grow.
 * For one thread at a time.
 */
public final class Discs {
    static final int STRIDE = 3;

    private static final double[] NO_CIRCLES = {};
    private static final short[] NO_KINDS = {};
    private static final long[] NO_IDS = {};

    /** x, y and radius of each. */
    double[] circles = NO_CIRCLES;

    short[] kinds = NO_KINDS;
    long[] ids = NO_IDS;
    private int size;

    /** An empty list. */
    public Discs() {}

    /** How many discs it holds. */
    public int size() {
        return size;
    }

    /** The x of a disc's centre, in world units. */
    public double x(int index) {
        return circles[STRIDE * Objects.checkIndex(index, size)];
    }

    /** The y of a disc's centre, in world units. On the ground of a 3D world this is z. */
    public double y(int index) {
        return circles[STRIDE * Objects.checkIndex(index, size) + 1];
    }

    /** A disc's radius, in world units. */
    public double radius(int index) {
        return circles[STRIDE * Objects.checkIndex(index, size) + 2];
    }

    /** A disc's kind, as an index into {@link Scatter#kinds}. */
    public int kind(int index) {
        return kinds[Objects.checkIndex(index, size)];
    }

    /** A 64-bit hash that names a disc in every query and every run: save it to remember a felled tree. */
    public long id(int index) {
        return ids[Objects.checkIndex(index, size)];
    }

    /** A disc's own random angle, in radians from 0 up to 2π. */
    public double turn(int index) {
        return 2 * Math.PI * random(index, -1);
    }

    /** A disc's own random value for its colour, in [0, 1). */
    public double tint(int index) {
        return random(index, -2);
    }

    /** A disc's own random choice among {@code variants} models, from 0. */
    public int variant(int index, int variants) {
        Checks.positive("variants", variants);
        return (int) (random(index, -3) * variants);
    }

    /** Further random values of a disc, in [0, 1): an independent one for each {@code channel} from 0 up. */
    public double random(int index, int channel) {
        return Dice.unit(Dice.hash(id(index), channel));
    }

    void clear() {
        size = 0;
    }

    void add(double x, double y, double radius, int kind, long id) {
        if (size == ids.length) {
            resize(Math.max(16, size + size / 2));
        }
        circles[STRIDE * size] = x;
        circles[STRIDE * size + 1] = y;
        circles[STRIDE * size + 2] = radius;
        kinds[size] = (short) kind;
        ids[size++] = id;
    }

    void add(Discs from, int index) {
        int at = STRIDE * index;
        add(from.circles[at], from.circles[at + 1], from.circles[at + 2], from.kinds[index], from.ids[index]);
    }

    /** Becomes a copy of {@code from}, with no room to spare. */
    void set(Discs from) {
        size = from.size;
        circles = Arrays.copyOf(from.circles, STRIDE * size);
        kinds = Arrays.copyOf(from.kinds, size);
        ids = Arrays.copyOf(from.ids, size);
    }

    private void resize(int capacity) {
        circles = Arrays.copyOf(circles, STRIDE * capacity);
        kinds = Arrays.copyOf(kinds, capacity);
        ids = Arrays.copyOf(ids, capacity);
    }
}
