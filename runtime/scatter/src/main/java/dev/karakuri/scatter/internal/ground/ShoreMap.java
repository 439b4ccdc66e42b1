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
    private static final int MARGIN = 16;

    private static final int BLOCK = 64;
    private static final int SIDE = BLOCK + 2 * MARGIN + 1;
    private static final int CACHE_SIDE = 64;

    private static final class Block {
        final long column;
        final long row;
        /** x and y, from the block's corner, of each place where the edge crosses a line of the grid. */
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
        cell = Math.max(horizon / MARGIN, 0.25);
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
        for (int at = 0; at < shore.length; at += 2) {
            double dx = shore[at] - localX;
            double dy = shore[at + 1] - localY;
            least = Math.min(least, dx * dx + dy * dy);
        }
        return range.weight(Math.signum(terrain.applyAsDouble(x, y) - level) * Math.sqrt(least));
    }

    private Block trace(long column, long row) {
        double[] above = new double[SIDE * SIDE];
        float[] shore = new float[64];
        int end = 0;
        for (int j = 0, at = 0; j < SIDE; j++) {
            for (int i = 0; i < SIDE; i++, at++) {
                double x = (double) (column * BLOCK + i - MARGIN) * cell;
                double y = (double) (row * BLOCK + j - MARGIN) * cell;
                double here = terrain.applyAsDouble(x, y) - level;
                above[at] = here;
                if (end + 4 > shore.length) {
                    shore = Arrays.copyOf(shore, 2 * shore.length);
                }
                if (i > 0 && (above[at - 1] < 0) != (here < 0)) {
                    shore[end++] = (float) ((i - MARGIN - here / (here - above[at - 1])) * cell);
                    shore[end++] = (float) ((j - MARGIN) * cell);
                }
                if (j > 0 && (above[at - SIDE] < 0) != (here < 0)) {
                    shore[end++] = (float) ((i - MARGIN) * cell);
                    shore[end++] = (float) ((j - MARGIN - here / (here - above[at - SIDE])) * cell);
                }
            }
        }
        return new Block(column, row, Arrays.copyOf(shore, end));
    }
}
