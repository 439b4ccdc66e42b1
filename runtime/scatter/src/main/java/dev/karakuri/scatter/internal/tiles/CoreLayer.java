package dev.karakuri.scatter.internal.tiles;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Disc;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.math.RTree;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.plan.SizeBand;
import dev.karakuri.scatter.internal.plan.TileGrid;
import dev.karakuri.scatter.internal.plan.UpperLayer;
import java.util.Arrays;

/** The solid cores of a layer's placed and fixed discs. Bands that have none are never made for it. */
public final class CoreLayer implements UpperLayer {
    /** Says which discs no longer count. */
    public interface Removed {
        boolean hides(double x, double y, double radius, int kind, long id, int order);
    }

    private static final Removed NONE = (x, y, radius, kind, id, order) -> false;

    private final TileGenerator tiles;
    private final Plan plan;
    private final SizeBand[] bands;
    /** For each of those, how far outside its tile a core may extend. */
    private final double[] margins;

    public CoreLayer(TileGenerator tiles) {
        this.tiles = tiles;
        plan = tiles.plan;
        bands = plan.bands.stream()
                .filter(band -> band.sizes().largestCore(plan.cores) > 0)
                .toArray(SizeBand[]::new);
        margins = Arrays.stream(bands)
                .mapToDouble(band -> band.reach() + 1.01 * band.sizes().largestCore(plan.cores))
                .toArray();
    }

    @Override
    public boolean touchesCore(double x, double y, double radius) {
        return touchesCore(x, y, radius, NONE);
    }

    public boolean touchesCore(double x, double y, double radius, Removed removed) {
        plan.checkCoordinate(x);
        plan.checkCoordinate(y);
        for (int i = 0; i < bands.length; i++) {
            TileGrid grid = bands[i].grid();
            double margin = margins[i] + radius;
            for (long row = grid.row(y - margin); row <= grid.row(y + margin); row++) {
                for (long column = grid.column(x - margin); column <= grid.column(x + margin); column++) {
                    if (touchesCore(tiles.fetch(bands[i], column, row).discs, x, y, radius, removed)) {
                        return true;
                    }
                }
            }
        }
        return touchesCore(plan.request.fixed().tree(), x, y, radius, removed);
    }

    private boolean touchesCore(DiscArray discs, double x, double y, double radius, Removed removed) {
        for (int i = 0; i < discs.size(); i++) {
            if (touches(discs.x(i) - x, discs.y(i) - y, discs.radius(i) * plan.cores[discs.kind(i)], radius)
                    && !removed.hides(discs.x(i), discs.y(i), discs.radius(i), discs.kind(i), discs.id(i), -1)) {
                return true;
            }
        }
        return false;
    }

    /** The same for a tree of discs that have this layer's kinds. */
    public boolean touchesCore(RTree<Disc> node, double x, double y, double radius, Removed removed) {
        for (int i = 0; i < node.size(); i++) {
            if (node.child(i).isNear(x, y, radius) && touchesCore(node.child(i), x, y, radius, removed)) {
                return true;
            }
        }
        Disc disc = node.item();
        return disc != null
                && touches(disc.x() - x, disc.y() - y, disc.radius() * plan.cores[disc.kind()], radius)
                && !removed.hides(disc.x(), disc.y(), disc.radius(), disc.kind(), disc.id(), disc.order());
    }

    private static boolean touches(double dx, double dy, double core, double radius) {
        return dx * dx + dy * dy < (core + radius) * (core + radius) && core > 0;
    }

    @Override
    public double discsIn(Box box) {
        if (box.farthest() > plan.farthest()) {
            return Double.POSITIVE_INFINITY;
        }
        return bands.length == 0 ? 0 : plan.densest() * box.area();
    }

    @Override
    public void collectCores(Box box, DiscArray dest) {
        for (int i = 0; i < bands.length; i++) {
            TileGrid grid = bands[i].grid();
            Box wide = box.grown(margins[i]);
            for (long row = grid.row(wide.minY()); row <= grid.row(wide.maxY()); row++) {
                for (long column = grid.column(wide.minX()); column <= grid.column(wide.maxX()); column++) {
                    addCores(tiles.fetch(bands[i], column, row).discs, box, dest);
                }
            }
        }
        DiscArray fixed = new DiscArray();
        plan.request.fixed().collect(box.minX(), box.minY(), box.maxX(), box.maxY(), true, fixed);
        addCores(fixed, box, dest);
    }

    private void addCores(DiscArray discs, Box box, DiscArray dest) {
        for (int i = 0; i < discs.size(); i++) {
            double x = discs.x(i);
            double y = discs.y(i);
            double core = discs.radius(i) * plan.cores[discs.kind(i)];
            if (x + core >= box.minX()
                    && x - core <= box.maxX()
                    && y + core >= box.minY()
                    && y - core <= box.maxY()
                    && core > 0) {
                dest.add(x, y, core, 0, 0);
            }
        }
    }

    @Override
    public int prefetch(Box box, int budget) {
        return bands.length == 0 ? budget : tiles.prefetch(box.minX(), box.minY(), box.maxX(), box.maxY(), budget);
    }

    @Override
    public void trim() {
        tiles.trim();
    }
}
