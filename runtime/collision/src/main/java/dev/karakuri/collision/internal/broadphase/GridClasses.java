package dev.karakuri.collision.internal.broadphase;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which bodies share a {@link UniformGrid}. A grid is quick while its boxes are alike and most of its candidates
 * count, so bodies are classed by size, by shape, and by layer if they cannot meet their own kind. Every further grid
 * must be joined with the others, though, so classes that are small or nearly alike are merged again.
 */
final class GridClasses {
    /** One for each factor of four in the longer side. */
    private static final int LEVELS = 32;

    private static final int LEAST_EXPONENT = -12;

    /** Squarish, then wide and tall by turns, each sixteen times as thin as the last. */
    private static final int SHAPES = 7;

    /** Bodies that meet their own kind, those that do not by their highest layer, and those that meet nothing. */
    private static final int GROUPS = 34;

    /** Testing every pair of fewer bodies than this costs less than another grid. */
    private static final int FEW = 48;

    /** A class joins the next larger one if that makes its cells no more than this many times as large. */
    private static final double ALIKE = 3;

    private final @Nullable UniformGrid[][] byKey = new UniformGrid[GROUPS][0];

    /** Every grid ever made, by rising key. They are kept for their arrays. */
    private final List<UniformGrid> all = new ArrayList<>();

    void clear() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).clear();
        }
    }

    /** The grid of the class of a box that is not empty. */
    UniformGrid of(double width, double height, int layers, int filter) {
        int wide = Math.getExponent(width);
        int tall = Math.getExponent(height);
        int level = Math.max(0, Math.min((Math.max(wide, tall) - LEAST_EXPONENT) >> 1, LEVELS - 1));
        int thinness = Math.min((Math.abs(wide - tall) + 1) >> 2, SHAPES / 2);
        int shape = thinness == 0 ? 0 : 2 * thinness - (wide > tall ? 1 : 0);
        int group = (layers & filter) != 0
                ? 0
                : layers == 0 || filter == 0 ? GROUPS - 1 : 32 - Integer.numberOfLeadingZeros(layers);
        return grid(group, shape * LEVELS + level);
    }

    /** Merges classes once their boxes are measured, and lists the grids that are left with any. */
    void merge(List<UniformGrid> dest) {
        for (int i = 0; i < all.size(); i++) {
            UniformGrid grid = all.get(i);
            if (grid.key >= LEVELS && grid.count > 0 && grid.count < FEW) {
                grid.mergeInto(grid(0, grid.key % LEVELS));
            }
        }
        dest.clear();
        for (int i = 0; i < all.size(); i++) {
            UniformGrid grid = all.get(i);
            UniformGrid next = all.get(Math.min(i + 1, all.size() - 1));
            if (next.key == grid.key + 1
                    && grid.count > 0
                    && next.count > 0
                    && next.cellArea() <= ALIKE * grid.cellArea()) {
                grid.mergeInto(next);
            } else if (grid.count > 0) {
                dest.add(grid);
            }
        }
    }

    private UniformGrid grid(int group, int size) {
        if (byKey[group].length == 0) {
            byKey[group] = new UniformGrid[SHAPES * LEVELS];
        }
        UniformGrid grid = byKey[group][size];
        if (grid == null) {
            grid = new UniformGrid(group * SHAPES * LEVELS + size);
            byKey[group][size] = grid;
            all.add(grid);
            all.sort(Comparator.comparingInt(made -> made.key));
        }
        return grid;
    }
}
