package dev.karakuri.collision;

import org.jspecify.annotations.Nullable;

/**
 * Finds the solid pixels of a grid mask whose centres fall in solid pixels of another, under any affine map. It halves
 * a rectangle of the grid until one side is clear there, the other mask is wholly solid there, or few pixels are left.
 */
final class Turned {
    private static final int LEAF_PIXELS = 32;

    /** Covers the rounding between a rectangle's reach and the samples inside it, in pixels. */
    private static final double MARGIN = 1e-6;

    private Turned() {}

    /**
     * @param sink takes every shared pixel; without one, the search stops at the first
     * @return whether the search stopped at a shared pixel
     */
    static boolean scan(Mask grid, Mask other, Affine map, int x0, int y0, int x1, int y1, @Nullable PixelSink sink) {
        if (!grid.blocks.maybeSolid(x0, y0, x1, y1)) {
            return false;
        }
        int width = x1 - x0;
        int height = y1 - y0;
        double u = map.u(0.5 * (x0 + x1), 0.5 * (y0 + y1));
        double v = map.v(0.5 * (x0 + x1), 0.5 * (y0 + y1));
        double reachU = map.reachU(0.5 * (width - 1), 0.5 * (height - 1)) + MARGIN;
        double reachV = map.reachV(0.5 * (width - 1), 0.5 * (height - 1)) + MARGIN;
        int u0 = Pixels.floor(u - reachU, other.right);
        int v0 = Pixels.floor(v - reachV, other.bottom);
        int u1 = Pixels.floor(u + reachU + 1, other.right);
        int v1 = Pixels.floor(v + reachV + 1, other.bottom);
        if (u0 >= u1 || v0 >= v1 || !other.blocks.maybeSolid(u0, v0, u1, v1)) {
            return false;
        }
        if (sink == null) {
            int x = (x0 + x1) >> 1;
            int y = (y0 + y1) >> 1;
            if (grid.bits.get(x, y) && sample(other, map, x, y)) {
                return true;
            }
        } else if (u >= reachU && v >= reachV && u + reachU < u1 && v + reachV < v1
                && other.blocks.surelySolid(u0, v0, u1, v1)) {
            takeAll(grid, x0, y0, x1, y1, sink);
            return false;
        }
        if (width * height <= LEAF_PIXELS) {
            return sampleEach(grid, other, map, x0, y0, x1, y1, sink);
        }
        if (width > height) {
            int middle = (x0 + x1) >> 1;
            return scan(grid, other, map, x0, y0, middle, y1, sink) || scan(grid, other, map, middle, y0, x1, y1, sink);
        }
        int middle = (y0 + y1) >> 1;
        return scan(grid, other, map, x0, y0, x1, middle, sink) || scan(grid, other, map, x0, middle, x1, y1, sink);
    }

    private static boolean sample(Mask other, Affine map, int x, int y) {
        return other.contains(map.u(x + 0.5, y + 0.5), map.v(x + 0.5, y + 0.5));
    }

    private static boolean sampleEach(
            Mask grid, Mask other, Affine map, int x0, int y0, int x1, int y1, @Nullable PixelSink sink) {
        for (int y = y0; y < y1; y++) {
            long shared = 0;
            for (long left = grid.bits.window(x0, y) & BitPlane.lowBits(x1 - x0); left != 0; left &= left - 1) {
                if (sample(other, map, x0 + Long.numberOfTrailingZeros(left), y)) {
                    shared |= Long.lowestOneBit(left);
                }
            }
            if (shared != 0) {
                if (sink == null) {
                    return true;
                }
                sink.accept(x0, y, shared);
            }
        }
        return false;
    }

    private static void takeAll(Mask grid, int x0, int y0, int x1, int y1, PixelSink sink) {
        for (int y = y0; y < y1; y++) {
            for (int x = x0; x < x1; x += 64) {
                long solid = grid.bits.window(x, y) & BitPlane.lowBits(x1 - x);
                if (solid != 0) {
                    sink.accept(x, y, solid);
                }
            }
        }
    }
}
