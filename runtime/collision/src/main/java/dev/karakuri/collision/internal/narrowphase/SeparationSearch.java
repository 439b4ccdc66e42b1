package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.math.Degrees;
import dev.karakuri.collision.internal.math.Displacement;

/**
 * Looks for a short move that parts two placed masks: first on widening rings of directions, then downhill from the
 * best free place. Moves are whole pixels of the grid, so sprites at whole positions stay on them.
 */
public final class SeparationSearch {
    private static final int DIRECTIONS = 32;

    /** Each ring is this much wider than the last, so that a deep overlap costs the logarithm of its depth. */
    private static final double GROWTH = 1.125;

    private SeparationSearch() {}

    public static boolean find(MaskPair overlay, PlacedMask first, PlacedMask second, Displacement dest) {
        if (!overlay.set(first, second, 0, 0).overlaps()) {
            dest.set(0, 0);
            return false;
        }
        // The search moves the grid whichever was asked, so that the two orders give opposite moves.
        PlacedMask grid = overlay.grid;
        PlacedMask sampled = overlay.sampled;
        double sign = overlay.order <= 0 ? 1 : -1;
        double bestX = 0;
        double bestY = 0;
        double least = Double.POSITIVE_INFINITY;
        double pixel = grid.shortSide();
        double radius = 0;
        while (least == Double.POSITIVE_INFINITY) {
            radius = Math.max(radius + pixel, radius * GROWTH);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                double degrees = direction * (360.0 / DIRECTIONS);
                double x = Math.rint(radius * Degrees.cos(degrees) * grid.perStepX);
                double y = Math.rint(radius * Degrees.sin(degrees) * grid.perStepY);
                if (lengthSquared(grid, x, y) < least && isFree(overlay, grid, sampled, x, y)) {
                    least = lengthSquared(grid, x, y);
                    bestX = x;
                    bestY = y;
                }
            }
        }
        double stride = Math.max(1, Math.floor(radius / pixel / 16));
        while (stride >= 1) {
            double fromX = bestX;
            double fromY = bestY;
            for (int down = -2; down <= 2; down++) {
                for (int across = -2; across <= 2; across++) {
                    double x = fromX + across * stride;
                    double y = fromY + down * stride;
                    if (lengthSquared(grid, x, y) < least && isFree(overlay, grid, sampled, x, y)) {
                        least = lengthSquared(grid, x, y);
                        bestX = x;
                        bestY = y;
                    }
                }
            }
            if (bestX == fromX && bestY == fromY) {
                stride = Math.floor(stride / 2);
            }
        }
        dest.set(sign * grid.spanX(bestX, bestY), sign * grid.spanY(bestX, bestY));
        return true;
    }

    /** Lays the two over each other afresh, since a move can change which of them is the grid. */
    private static boolean isFree(MaskPair overlay, PlacedMask grid, PlacedMask sampled, double x, double y) {
        return !overlay.set(grid, sampled, grid.spanX(x, y), grid.spanY(x, y)).overlaps();
    }

    private static double lengthSquared(PlacedMask grid, double x, double y) {
        return x * x * grid.stepX * grid.stepX + y * y * grid.stepY * grid.stepY;
    }
}
