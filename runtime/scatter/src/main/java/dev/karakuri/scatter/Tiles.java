package dev.karakuri.scatter;

import dev.karakuri.scatter.Scatter.Amount;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Makes tiles on demand. A tile is a pure function of the plan and of the tiles near it that come earlier: those of
 * earlier bands, and those of earlier phases in its own. So any order of asking, on any threads, gives the same discs.
 * Locks are taken from later tiles to earlier ones only, and cannot deadlock.
 */
final class Tiles {
    /** No tile holds more discs of any band, whatever is asked of it. */
    private static final int MOST_PER_TILE = 1 << 22;

    private static final int TOO_FEW_TO_AVERAGE = 500;

    final Plan plan;
    final TileCache cache;

    private final Queue<Planter> idle = new ConcurrentLinkedQueue<>();
    /** For each band of a bounded area, the number of discs in each tile, row by row. */
    private final List<int[]> quotas = new ArrayList<>();

    Tiles(Plan plan, long cachedDiscs) {
        this.plan = plan;
        cache = new TileCache(cachedDiscs);
        if (plan.bounded) {
            shareOut();
        }
    }

    Tile get(Band band, long column, long row) {
        Tile tile = cache.at(band.index(), column, row);
        if (!tile.filled) {
            fill(band, tile);
            // Only here, outside the recursion, which would take exponential time if it lost its own results.
            cache.trim();
        }
        return tile;
    }

    private void fill(Band band, Tile tile) {
        synchronized (tile) {
            if (tile.filled) {
                return;
            }
            Box box = band.lattice().box(tile.column, tile.row).grown(band.extent());
            List<Tile> near = earlier(band.index(), box);
            collect(band, box, band.phase(tile.column, tile.row), near);
            Planter planter = borrow();
            double weight = planter.homes.weigh(band, tile.column, tile.row, near);
            planter.fill(band, tile, Math.min(MOST_PER_TILE, quota(band, tile, weight)), near);
            idle.add(planter);
            cache.filled(tile);
            tile.filled = true;
        }
    }

    /** The tiles of the first {@code bands} bands whose discs may reach into a box. */
    private List<Tile> earlier(int bands, Box box) {
        List<Tile> near = new ArrayList<>(32);
        for (int index = 0; index < bands; index++) {
            collect(plan.bands.get(index), box, Integer.MAX_VALUE, near);
        }
        return near;
    }

    private void collect(Band band, Box box, int beforePhase, List<Tile> dest) {
        Lattice lattice = band.lattice();
        Box wide = box.grown(band.extent());
        long firstColumn = lattice.column(wide.minX());
        long lastColumn = lattice.column(wide.maxX());
        long lastRow = lattice.row(wide.maxY());
        for (long row = lattice.row(wide.minY()); row <= lastRow; row++) {
            for (long column = firstColumn; column <= lastColumn; column++) {
                if (band.phase(column, row) < beforePhase) {
                    Tile tile = cache.at(band.index(), column, row);
                    if (!tile.filled) {
                        fill(band, tile);
                    }
                    dest.add(tile);
                }
            }
        }
    }

    private int quota(Band band, Tile tile, double weight) {
        Lattice lattice = band.lattice();
        if (plan.bounded) {
            return quotas.get(band.index())[(int) (tile.row * lattice.columns() + tile.column)];
        }
        // Neighbours round in different directions, so the fractions cancel within a few tiles.
        double dither = Dice.unit(band.seed() + tile.column * Lattice.ACROSS + tile.row * Lattice.DOWN);
        return (int) (band.rate() * lattice.width() * lattice.height() * weight + dither);
    }

    /** Gives each band a whole number of discs. What rounding takes from one, in number or area, the next gets. */
    private void shareOut() {
        boolean byNumber = plan.scatter.amount == Amount.COUNT;
        boolean measure = !byNumber && plan.scatter.size == null;
        double owed = 0;
        for (Band band : plan.bands) {
            SizeRange sizes = band.sizes();
            double each = byNumber ? 1 : sizes.area / sizes.share;
            double wanted = plan.total * sizes.share;
            owed += wanted * each;
            // Half of a giant would otherwise turn into a multitude of the smallest discs.
            long count = Math.max(0, Math.round(Math.min(owed / each, 2 * wanted + 1)));
            quotas.add(shareOut(band, count));
            measure &= count <= TOO_FEW_TO_AVERAGE;
            owed -= measure ? dealtArea(band) : count * each;
        }
    }

    /** Places a band now, to learn the area of the discs that it drew. */
    private double dealtArea(Band band) {
        int[] quota = quotas.get(band.index());
        long columns = band.lattice().columns();
        double area = 0;
        for (int i = 0; i < quota.length; i++) {
            area += quota[i] == 0 ? 0 : get(band, i % columns, i / columns).dealtArea;
        }
        return area;
    }

    private int[] shareOut(Band band, long count) {
        Lattice lattice = band.lattice();
        int[] quota = new int[(int) (lattice.columns() * lattice.rows())];
        double[] upTo = new double[quota.length];
        double total = 0;
        for (int i = 0; i < quota.length; i++) {
            total += Homes.even(plan, band) ? 1 : weigh(band, i % lattice.columns(), i / lattice.columns());
            upTo[i] = total;
        }
        double dither = 0.999 * Dice.unit(band.seed());
        long given = 0;
        for (int i = 0; i < quota.length; i++) {
            // With no weight anywhere, the discs still try, and go on to the next band if they fail.
            double share = total > 0 ? upTo[i] / total : (i + 1.0) / quota.length;
            quota[i] = (int) ((long) (count * share + dither) - given);
            given += quota[i];
        }
        return quota;
    }

    private double weigh(Band band, long column, long row) {
        List<Tile> giants =
                earlier(band.giants(), band.lattice().box(column, row).grown(band.extent()));
        cache.trim();
        Planter planter = borrow();
        double weight = planter.homes.weigh(band, column, row, giants);
        idle.add(planter);
        return weight;
    }

    private Planter borrow() {
        Planter planter = idle.poll();
        return planter == null ? new Planter(plan) : planter;
    }
}
