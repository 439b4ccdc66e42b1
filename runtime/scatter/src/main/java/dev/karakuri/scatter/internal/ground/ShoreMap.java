package dev.karakuri.scatter.internal.ground;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Picks the ground whose distance from the water's edge, negative under water, lies in a range. The edge is traced on a
 * grid, a block at a time, since a height function says nothing of where its lakes are.
 */
public final class ShoreMap implements ScalarMap {
    /** The cells of the grid in the farthest distance that matters. A pond narrower than a cell can be missed. */
    private static final int MARGIN = 8;

    private static final int BLOCK = 64;
    private static final int SIDE = BLOCK + 2 * MARGIN + 1;
    private static final int CACHE_SIDE = 64;

    private static final class Block {
        final long column;
        final long row;
        /** x and y, from the block's corner, of both ends of each piece of the edge. */
        final float[] shore;

        Block(long column, long row, float[] shore) {
            this.column = column;
            this.row = row;
            this.shore = shore;
        }
    }

    private final DoubleBinaryOperator terrain;
    private final double level;
    private final SoftRange range;
    private final double horizon;
    private final double cell;
    /** Threads may race to fill a slot: blocks are immutable, and equal whoever makes them. */
    private final @Nullable Block[] cache = new Block[CACHE_SIDE * CACHE_SIDE];

    public ShoreMap(DoubleBinaryOperator terrain, double level, SoftRange range) {
        this.terrain = terrain;
        this.level = level;
        this.range = range;
        horizon = range.horizon();
        cell = Math.max(horizon / MARGIN, 0.5);
    }

    @Override
    public double at(double x, double y) {
        long column = (long) Math.floor(x / (cell * BLOCK));
        long row = (long) Math.floor(y / (cell * BLOCK));
        int slot = (int) (row & (CACHE_SIDE - 1)) * CACHE_SIDE + (int) (column & (CACHE_SIDE - 1));
        Block block = cache[slot];
        if (block == null || block.column != column || block.row != row) {
            block = trace(column, row);
            cache[slot] = block;
        }
        double localX = x - (double) column * cell * BLOCK;
        double localY = y - (double) row * cell * BLOCK;
        double least = horizon * horizon;
        float[] shore = block.shore;
        for (int at = 0; at < shore.length; at += 4) {
            double dx = localX - shore[at];
            double dy = localY - shore[at + 1];
            double alongX = shore[at + 2] - shore[at];
            double alongY = shore[at + 3] - shore[at + 1];
            if (Math.abs(dx) < horizon + cell && Math.abs(dy) < horizon + cell) {
                least = Math.min(least, Polyline.squaredToSegment(dx, dy, alongX, alongY));
            }
        }
        return range.weight(Math.signum(terrain.applyAsDouble(x, y) - level) * Math.sqrt(least));
    }

    /** By marching squares: a cell whose corners differ has two crossings or four, which pair up in their order. */
    private Block trace(long column, long row) {
        double[] above = new double[SIDE * SIDE];
        for (int j = 0, at = 0; j < SIDE; j++) {
            for (int i = 0; i < SIDE; i++, at++) {
                double x = (double) (column * BLOCK + i - MARGIN) * cell;
                double height = terrain.applyAsDouble(x, (double) (row * BLOCK + j - MARGIN) * cell);
                above[at] = Double.isFinite(height) ? height - level : 1;
            }
        }
        int[] across = {0, 1, 1, 0, 0};
        int[] down = {0, 0, 1, 1, 0};
        float[] shore = new float[64];
        int end = 0;
        for (int j = 0; j < SIDE - 1; j++) {
            for (int i = 0; i < SIDE - 1; i++) {
                for (int side = 0; side < 4; side++) {
                    double from = above[(j + down[side]) * SIDE + i + across[side]];
                    double to = above[(j + down[side + 1]) * SIDE + i + across[side + 1]];
                    if ((from < 0) != (to < 0)) {
                        double share = from / (from - to);
                        shore = end < shore.length ? shore : Arrays.copyOf(shore, 2 * end);
                        shore[end++] = (float)
                                ((i - MARGIN + across[side] + share * (across[side + 1] - across[side])) * cell);
                        shore[end++] =
                                (float) ((j - MARGIN + down[side] + share * (down[side + 1] - down[side])) * cell);
                    }
                }
            }
        }
        return new Block(column, row, Arrays.copyOf(shore, end));
    }
}
