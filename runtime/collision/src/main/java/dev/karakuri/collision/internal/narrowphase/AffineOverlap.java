package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.bits.PixelSink;
import dev.karakuri.collision.internal.bits.Pixels;
import dev.karakuri.collision.internal.bits.RowSpans;
import org.jspecify.annotations.Nullable;

/**
 * Finds the solid pixels of a grid mask whose centres fall in solid pixels of another, under any affine map. It halves
 * a rectangle of the grid until one side is clear there, the other mask is wholly solid there, or few pixels are left.
 */
final class AffineOverlap {
    private static final int LEAF_PIXELS = 24;

    /** Covers the rounding between a rectangle's reach and the samples inside it, in pixels. */
    private static final double MARGIN = 1e-6;

    /** From the grid's pixels to the other's. */
    final AffineMap map = new AffineMap();

    // The pixel of the grid where a hit is likeliest. Of two halves, the one on its side is searched first.
    int aimX;
    int aimY;

    /**
     * Searches a rectangle of the grid.
     *
     * @param sink takes every shared pixel; without one, the search stops at the first
     * @return whether the search stopped at a shared pixel
     */
    boolean visit(PackedMask grid, PackedMask other, int left, int y0, int right, int y1, @Nullable PixelSink sink) {
        long span = grid.spans.over(y0, y1);
        int x0 = Math.max(left, RowSpans.start(span));
        int x1 = Math.min(right, RowSpans.end(span));
        int width = x1 - x0;
        int height = y1 - y0;
        if (width <= 0 || !grid.blocks.nearSolid(x0, y0, x1, y1)) {
            return false;
        }
        int middleX = (x0 + x1) >> 1;
        int middleY = (y0 + y1) >> 1;
        double u = map.u(0.5 * (x0 + x1), 0.5 * (y0 + y1));
        double v = map.v(0.5 * (x0 + x1), 0.5 * (y0 + y1));
        double reachU = map.reachU(0.5 * (width - 1), 0.5 * (height - 1)) + MARGIN;
        double reachV = map.reachV(0.5 * (width - 1), 0.5 * (height - 1)) + MARGIN;
        int u0 = Pixels.floor(u - reachU, other.right);
        int v0 = Pixels.floor(v - reachV, other.bottom);
        int u1 = Pixels.floor(u + reachU + 1, other.right);
        int v1 = Pixels.floor(v + reachV + 1, other.bottom);
        if (Math.min(u1 - u0, v1 - v0) <= 0 || !other.blocks.nearSolid(u0, v0, u1, v1)) {
            return false;
        }
        if (sink == null) {
            if (shared(grid, other, middleX, middleY) != 0) {
                return true;
            }
        } else if (u >= reachU
                && v >= reachV
                && u + reachU < u1
                && v + reachV < v1
                && other.blocks.surelySolid(u0, v0, u1, v1)) {
            takeAll(grid, x0, y0, x1, y1, sink);
            return false;
        }
        if (width * height <= LEAF_PIXELS) {
            return sampleEach(grid, other, x0, y0, x1, y1, sink);
        }
        if (width > height) {
            boolean back = aimX >= middleX;
            return visit(grid, other, back ? middleX : x0, y0, back ? x1 : middleX, y1, sink)
                    || visit(grid, other, back ? x0 : middleX, y0, back ? middleX : x1, y1, sink);
        }
        boolean back = aimY >= middleY;
        return visit(grid, other, x0, back ? middleY : y0, x1, back ? y1 : middleY, sink)
                || visit(grid, other, x0, back ? y0 : middleY, x1, back ? middleY : y1, sink);
    }

    /** 1 if a pixel inside the grid is shared, else 0. */
    long shared(PackedMask grid, PackedMask other, int x, int y) {
        return grid.bits.bit(x, y) & sample(other, x, y);
    }

    private long sample(PackedMask other, int x, int y) {
        return other.bits.bitAt(map.u(x + 0.5, y + 0.5), map.v(x + 0.5, y + 0.5));
    }

    /** The rectangle's solid pixels are gathered in one word first, so that there is one loop to mispredict. */
    private boolean sampleEach(
            PackedMask grid, PackedMask other, int x0, int y0, int x1, int y1, @Nullable PixelSink sink) {
        int rowBits = 32 - Integer.numberOfLeadingZeros(x1 - x0 - 1);
        long wanted = BitPlane.lowBits(x1 - x0);
        long solid = 0;
        for (int y = y0; y < y1; y++) {
            solid |= (grid.bits.window(x0, y) & wanted) << ((y - y0) << rowBits);
        }
        long shared = 0;
        for (; solid != 0; solid &= solid - 1) {
            int at = Long.numberOfTrailingZeros(solid);
            shared |= sample(other, x0 + (at & ((1 << rowBits) - 1)), y0 + (at >> rowBits)) << at;
        }
        if (sink == null) {
            return shared != 0;
        }
        for (int y = y0; shared != 0; y++, shared >>>= 1 << rowBits) {
            if ((shared & wanted) != 0) {
                sink.accept(x0, y, shared & wanted);
            }
        }
        return false;
    }

    private static void takeAll(PackedMask grid, int x0, int y0, int x1, int y1, PixelSink sink) {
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
