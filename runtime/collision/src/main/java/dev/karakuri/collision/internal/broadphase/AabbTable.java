package dev.karakuri.collision.internal.broadphase;

import dev.karakuri.collision.internal.math.Aabb;
import java.util.Arrays;

/** An upright box for each slot of a world. It keeps the size and not the far edges, so moving never changes it. */
public final class AabbTable {
    private static final int STRIDE = 4;

    /** The x, y, width and height of each slot. */
    private double[] values = new double[0];

    public void reserve(int slots) {
        if (values.length < slots * STRIDE) {
            values = Arrays.copyOf(values, slots * STRIDE);
        }
    }

    public void set(int slot, double x, double y, double width, double height) {
        setCorner(slot, x, y);
        values[slot * STRIDE + 2] = width;
        values[slot * STRIDE + 3] = height;
    }

    public void set(int slot, Aabb box) {
        set(slot, box.minX, box.minY, box.width(), box.height());
    }

    /** Copies the same slot of another table. */
    public void set(int slot, AabbTable source) {
        int at = slot * STRIDE;
        set(slot, source.values[at], source.values[at + 1], source.values[at + 2], source.values[at + 3]);
    }

    public void setCorner(int slot, double x, double y) {
        // Adding 0 turns -0 into 0, as the tests by sign bits need.
        values[slot * STRIDE] = x + 0.0;
        values[slot * STRIDE + 1] = y + 0.0;
    }

    public double minX(int slot) {
        return values[slot * STRIDE];
    }

    public double minY(int slot) {
        return values[slot * STRIDE + 1];
    }

    public double width(int slot) {
        return values[slot * STRIDE + 2];
    }

    public double height(int slot) {
        return values[slot * STRIDE + 3];
    }

    public double maxX(int slot) {
        return values[slot * STRIDE] + values[slot * STRIDE + 2];
    }

    public double maxY(int slot) {
        return values[slot * STRIDE + 1] + values[slot * STRIDE + 3];
    }

    public Aabb get(int slot, Aabb dest) {
        return dest.setEdges(minX(slot), minY(slot), maxX(slot), maxY(slot));
    }

    public void copyEdges(int slot, double[] dest, int at) {
        double x = minX(slot);
        double y = minY(slot);
        double right = maxX(slot);
        double bottom = maxY(slot);
        dest[at] = x;
        dest[at + 1] = y;
        dest[at + 2] = right;
        dest[at + 3] = bottom;
    }

    /** Whether a slot's box holds that of the same slot in another table, and that one is not empty. */
    public boolean holds(int slot, AabbTable inner) {
        return minX(slot) <= inner.minX(slot)
                && minY(slot) <= inner.minY(slot)
                && inner.maxX(slot) <= maxX(slot)
                && inner.maxY(slot) <= maxY(slot)
                && !inner.isEmpty(slot);
    }

    public boolean isEmpty(int slot) {
        return !(minX(slot) < maxX(slot) && minY(slot) < maxY(slot));
    }

    /** 1 if two boxes overlap, else 0, from the sign bits of four differences. Neither may be empty. */
    public int overlap(int first, int second) {
        long signs = Double.doubleToRawLongBits(minX(first) - maxX(second))
                & Double.doubleToRawLongBits(minY(first) - maxY(second))
                & Double.doubleToRawLongBits(minX(second) - maxX(first))
                & Double.doubleToRawLongBits(minY(second) - maxY(first));
        return (int) (signs >>> 63);
    }
}
