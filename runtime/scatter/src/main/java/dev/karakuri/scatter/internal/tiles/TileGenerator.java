package dev.karakuri.scatter.internal.tiles;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.SplitMix;
import dev.karakuri.scatter.internal.place.LocalGround;
import dev.karakuri.scatter.internal.place.Tile;
import dev.karakuri.scatter.internal.place.TileFiller;
import dev.karakuri.scatter.internal.plan.Amount;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.plan.SizeBand;
import dev.karakuri.scatter.internal.plan.SizeRange;
import dev.karakuri.scatter.internal.plan.TileGrid;
import dev.karakuri.scatter.internal.plan.UpperLayer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes tiles on demand. A tile is a pure function of the plan and of the tiles near it that come earlier: those of
 * earlier bands, and those of earlier phases in its own. So any order of asking, on any threads, gives the same discs.
 * Locks are taken from later tiles to earlier ones only, and cannot deadlock.
 */
public final class TileGenerator {
    /** No tile holds more discs of any band, whatever is asked of it. */
    private static final int MOST_PER_TILE = 1 << 22;

    private static final int TOO_FEW_TO_AVERAGE = 500;
    /** Preparing a tile takes about as long as placing this many discs, and sampling uneven ground this many more. */
    private static final int WORK_OF_A_TILE = 20;

    private static final int WORK_OF_WEIGHING = 100;

    public final Plan plan;
    public final TileCache cache;

    private final SizeBand[] bands;
    /** Its own, and those of all layers above it, each once. */
    private final TileCache[] caches;

    private final Deque<TileFiller> idle = new ArrayDeque<>();
    /** For each band of a bounded area, the number of discs in each tile, row by row. */
    private final List<int[]> quotas = new ArrayList<>();

    /** @param above the makers of the plan's upper layers */
    public TileGenerator(Plan plan, long cachedDiscs, List<TileGenerator> above) {
        this.plan = plan;
        bands = plan.bands.toArray(new SizeBand[0]);
        cache = new TileCache(cachedDiscs);
        Set<TileCache> all = new LinkedHashSet<>();
        all.add(cache);
        above.forEach(layer -> Collections.addAll(all, layer.caches));
        caches = all.toArray(new TileCache[0]);
        if (plan.bounded) {
            shareOut();
        }
    }

    public Tile get(SizeBand band, long column, long row) {
        CachedTile tile = cache.at(band.index(), column, row);
        if (!tile.filled) {
            fill(band, tile);
            trim();
        }
        return tile;
    }

    /** The same, leaving the caller to {@link #trim}. */
    CachedTile fetch(SizeBand band, long column, long row) {
        CachedTile tile = cache.at(band.index(), column, row);
        if (!tile.filled) {
            fill(band, tile);
        }
        return tile;
    }

    /** Not for use inside the recursion, over bands or over layers: losing its own results takes it exponential time. */
    public void trim() {
        for (TileCache one : caches) {
            one.trim();
        }
    }

    /**
     * Makes the tiles whose discs may reach into a box, until about {@code budget} discs are placed. Returns the rest,
     * which is above 0 only if all are made. The caller trims.
     */
    public int prefetch(double minX, double minY, double maxX, double maxY, int budget) {
        int left = budget;
        for (SizeBand band : bands) {
            left = prefetch(band, minX, minY, maxX, maxY, Integer.MAX_VALUE, left);
        }
        return left;
    }

    private int prefetch(
            SizeBand band, double minX, double minY, double maxX, double maxY, int beforePhase, int budget) {
        TileGrid grid = band.grid();
        double margin = band.extent();
        int left = budget;
        long lastColumn = grid.column(maxX + margin);
        for (long row = grid.row(minY - margin); row <= grid.row(maxY + margin) && left > 0; row++) {
            for (long column = grid.column(minX - margin); column <= lastColumn && left > 0; column++) {
                if (band.phase(column, row) < beforePhase) {
                    left = prefetch(band, cache.at(band.index(), column, row), left);
                }
            }
        }
        return left;
    }

    private int prefetch(SizeBand band, CachedTile tile, int budget) {
        if (tile.filled) {
            return budget;
        }
        Box own = band.grid().box(tile.column, tile.row);
        Box box = own.grown(band.extent());
        int left = budget;
        for (int index = 0; index <= band.index(); index++) {
            int phase = index < band.index() ? Integer.MAX_VALUE : band.phase(tile.column, tile.row);
            left = prefetch(bands[index], box.minX(), box.minY(), box.maxX(), box.maxY(), phase, left);
        }
        Box cores = LocalGround.coreBox(own, band.sizes().largest);
        for (UpperLayer layer : plan.request.above()) {
            left = LocalGround.canGather(layer, cores) ? layer.prefetch(cores, left) : left;
        }
        if (left <= 0) {
            return left;
        }
        fill(band, tile);
        return left - WORK_OF_A_TILE - (plan.isEven(band) ? 0 : WORK_OF_WEIGHING) - tile.discs.size();
    }

    private void fill(SizeBand band, CachedTile tile) {
        synchronized (tile) {
            if (tile.filled) {
                return;
            }
            Box box = band.grid().box(tile.column, tile.row).grown(band.extent());
            List<Tile> near = earlier(band.index(), box);
            collect(band, box, band.phase(tile.column, tile.row), near);
            TileFiller filler = borrow();
            double weight = filler.weigh(band, tile.column, tile.row, near);
            filler.fill(band, tile, Math.min(MOST_PER_TILE, quota(band, tile, weight)), near);
            giveBack(filler);
            cache.filled(tile);
            tile.filled = true;
        }
    }

    /** The tiles of the first {@code count} bands whose discs may reach into a box. */
    private List<Tile> earlier(int count, Box box) {
        List<Tile> near = new ArrayList<>(32);
        for (int index = 0; index < count; index++) {
            collect(bands[index], box, Integer.MAX_VALUE, near);
        }
        return near;
    }

    private void collect(SizeBand band, Box box, int beforePhase, List<Tile> dest) {
        TileGrid grid = band.grid();
        Box wide = box.grown(band.extent());
        long firstColumn = grid.column(wide.minX());
        long lastColumn = grid.column(wide.maxX());
        long lastRow = grid.row(wide.maxY());
        for (long row = grid.row(wide.minY()); row <= lastRow; row++) {
            for (long column = firstColumn; column <= lastColumn; column++) {
                if (band.phase(column, row) < beforePhase) {
                    dest.add(fetch(band, column, row));
                }
            }
        }
    }

    private int quota(SizeBand band, Tile tile, double weight) {
        TileGrid grid = band.grid();
        if (plan.bounded) {
            return quotas.get(band.index())[(int) (tile.row * grid.columns() + tile.column)];
        }
        // Neighbours round in different directions, so the fractions cancel within a few tiles.
        double dither = SplitMix.unit(band.seed() + tile.column * TileGrid.ACROSS + tile.row * TileGrid.DOWN);
        return (int) (band.rate() * grid.width() * grid.height() * weight + dither);
    }

    /** Gives each band a whole number of discs. What rounding takes from one, in number or area, the next gets. */
    private void shareOut() {
        boolean byNumber = plan.request.amount() == Amount.COUNT;
        boolean measure = !byNumber && plan.request.size() == null;
        double owed = 0;
        for (SizeBand band : plan.bands) {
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
    private double dealtArea(SizeBand band) {
        int[] quota = quotas.get(band.index());
        long columns = band.grid().columns();
        double area = 0;
        for (int i = 0; i < quota.length; i++) {
            area += quota[i] == 0 ? 0 : get(band, i % columns, i / columns).dealtArea;
        }
        return area;
    }

    private int[] shareOut(SizeBand band, long count) {
        TileGrid grid = band.grid();
        int[] quota = new int[(int) (grid.columns() * grid.rows())];
        double[] upTo = new double[quota.length];
        double total = 0;
        for (int i = 0; i < quota.length; i++) {
            total += plan.isEven(band) ? 1 : weigh(band, i % grid.columns(), i / grid.columns());
            upTo[i] = total;
        }
        double dither = 0.999 * SplitMix.unit(band.seed());
        long given = 0;
        for (int i = 0; i < quota.length; i++) {
            // With no weight anywhere, the discs still try, and go on to the next band if they fail.
            double share = total > 0 ? upTo[i] / total : (i + 1.0) / quota.length;
            quota[i] = (int) ((long) (count * share + dither) - given);
            given += quota[i];
        }
        return quota;
    }

    private double weigh(SizeBand band, long column, long row) {
        List<Tile> giants = earlier(band.giants(), band.grid().box(column, row).grown(band.extent()));
        TileFiller filler = borrow();
        double weight = filler.weigh(band, column, row, giants);
        giveBack(filler);
        trim();
        return weight;
    }

    private TileFiller borrow() {
        synchronized (idle) {
            return idle.isEmpty() ? new TileFiller(plan) : idle.pop();
        }
    }

    private void giveBack(TileFiller filler) {
        synchronized (idle) {
            idle.push(filler);
        }
    }
}
