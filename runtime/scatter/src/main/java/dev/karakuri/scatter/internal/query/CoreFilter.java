package dev.karakuri.scatter.internal.query;

import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.plan.SizeBand;
import dev.karakuri.scatter.internal.plan.TileGrid;

/**
 * Takes the discs that touch the cores of an upper layer's band out of a list, without allocating. Neighbours in the
 * list go as one run, so the upper tiles are searched once for a patch of grass, and not once for each blade.
 */
final class CoreFilter {
    /** A run reaches at most this many of the band's largest radii from its first disc, and so meets few cores. */
    private static final int RUN_IN_RADII = 3;

    private final FieldView above;
    private final SizeBand band;
    /** How far outside its tile a core may extend. */
    private final double margin;

    CoreFilter(FieldView above, SizeBand band) {
        this.above = above;
        this.band = band;
        margin = band.reach() + 1.01 * band.sizes().largestCore(above.plan.cores);
    }

    /** Keeps the order of the rest. */
    void dropTouching(DiscArray discs) {
        double most = RUN_IN_RADII * band.sizes().largest;
        int kept = 0;
        for (int next = 0; next < discs.size(); ) {
            int first = kept;
            double x = discs.x(next);
            double y = discs.y(next);
            double half = 0;
            while (next < discs.size()) {
                double away = Math.max(Math.abs(discs.x(next) - x), Math.abs(discs.y(next) - y));
                if (away > most) {
                    break;
                }
                half = Math.max(half, 1.01 * (away + discs.radius(next)));
                discs.move(next++, kept++);
            }
            kept = filterRun(x, y, half, discs, first, kept);
        }
        discs.truncate(kept);
    }

    /** Returns the new end of a run whose discs lie within {@code half} of a point along each axis. */
    private int filterRun(double x, double y, double half, DiscArray discs, int first, int end) {
        above.plan.checkCoordinate(x);
        above.plan.checkCoordinate(y);
        TileGrid grid = band.grid();
        int left = end;
        for (long row = grid.row(y - half - margin); row <= grid.row(y + half + margin); row++) {
            for (long column = grid.column(x - half - margin); column <= grid.column(x + half + margin); column++) {
                DiscArray upper = above.tiles.get(band, column, row).discs;
                for (int i = 0; i < upper.size(); i++) {
                    double core = upper.radius(i) * above.plan.cores[upper.kind(i)];
                    if (Math.abs(upper.x(i) - x) < half + core
                            && Math.abs(upper.y(i) - y) < half + core
                            && core > 0
                            && !above.isEditedAway(upper, i)) {
                        left = drop(upper.x(i), upper.y(i), core, discs, first, left);
                    }
                }
            }
        }
        return left;
    }

    private static int drop(double x, double y, double core, DiscArray discs, int first, int end) {
        int kept = first;
        for (int i = first; i < end; i++) {
            double dx = x - discs.x(i);
            double dy = y - discs.y(i);
            double apart = core + discs.radius(i);
            if (dx * dx + dy * dy >= apart * apart && kept++ != i) {
                discs.move(i, kept - 1);
            }
        }
        return kept;
    }
}
