package dev.karakuri.scatter.internal.place;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.math.SortedSearch;
import dev.karakuri.scatter.internal.math.SplitMix;
import dev.karakuri.scatter.internal.plan.AllowedGround;
import dev.karakuri.scatter.internal.plan.Amount;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.plan.SizeBand;
import java.util.Arrays;
import java.util.List;

/**
 * Spreads a tile's discs over it before any looks for room. The tile's cells are strung on a Hilbert curve and
 * weighted by the ground, and each disc takes a random point of an equal stretch of the weight. So any part of a tile
 * gets close to its share, which keeps the coverage true in a window that cuts through tiles, and no grid shows.
 */
final class HilbertSeeds {
    private static final int SIDE = 16;
    private static final int CELLS = SIDE * SIDE;

    /** The point that {@link #pick} chose. */
    double x;

    double y;

    private final Plan plan;
    private final LocalGround local;
    private final int[] curve = hilbertCurve();
    private final double[] sampleX = new double[CELLS];
    private final double[] sampleY = new double[CELLS];
    private final double[] weights = new double[CELLS];
    private final double[] starts = new double[CELLS + 1];
    private final SplitMix samples = new SplitMix(0);
    private Box box = Box.EVERYWHERE;
    private boolean even;

    HilbertSeeds(Plan plan, LocalGround local) {
        this.local = local;
        this.plan = plan;
    }

    /** As {@link TileFiller#weigh}. */
    double weigh(SizeBand band, long column, long row, List<? extends Tile> near) {
        box = band.grid().box(column, row);
        even = plan.isEven(band);
        if (even) {
            return 1;
        }
        local.enter(box, band.sizes().largest);
        // A count must not send a disc to a nook that it cannot fit; a coverage is a share of all the allowed ground.
        double probe = plan.request.amount() == Amount.COUNT ? band.sizes().largest : 0;
        AllowedGround ground = plan.ground;
        samples.reset(~band.seedOf(column, row));
        for (int cell = 0; cell < CELLS; cell++) {
            pointIn(cell, samples);
            sampleX[cell] = x;
            sampleY[cell] = y;
            double density = ground.density(x, y);
            double scale = density > 0 ? ground.scale(x, y) : 1;
            double weight = density / (scale * scale) / (1 - band.giantCoverage() * density);
            weights[cell] = density > 0 && local.allows(x, y, probe * scale, 0) ? weight : 0;
        }
        for (Tile tile : near) {
            if (tile.band < band.giants()) {
                cover(tile.discs, probe);
            }
        }
        for (int step = 0; step < CELLS; step++) {
            starts[step + 1] = starts[step] + weights[curve[step]];
        }
        return starts[CELLS] / CELLS;
    }

    /** Chooses a point at {@code share}, in [0, 1), of the way through the tile's weight. */
    void pick(double share, SplitMix random) {
        if (even || starts[CELLS] == 0) {
            pointIn(curve[(int) (share * CELLS) & (CELLS - 1)], random);
            return;
        }
        int cell = curve[SortedSearch.lastAtMost(starts, 0, CELLS, share * starts[CELLS])];
        pointIn(cell, random);
        if (!(plan.ground.density(x, y) > 0 && local.allows(x, y, 0, 0))) {
            x = sampleX[cell];
            y = sampleY[cell];
        }
    }

    private void pointIn(int cell, SplitMix random) {
        int row = cell / SIDE;
        x = box.minX() + (cell % SIDE + random.next()) * (box.width() / SIDE);
        y = box.minY() + (row + random.next()) * (box.height() / SIDE);
    }

    private void cover(DiscArray giants, double probe) {
        double perX = SIDE / box.width();
        double perY = SIDE / box.height();
        for (int i = 0; i < giants.size(); i++) {
            double centreX = giants.x(i);
            double centreY = giants.y(i);
            double radius = giants.radius(i) + probe;
            int firstColumn = Math.max(0, (int) ((centreX - radius - box.minX()) * perX));
            int lastColumn = Math.min(SIDE - 1, (int) ((centreX + radius - box.minX()) * perX));
            int lastRow = Math.min(SIDE - 1, (int) ((centreY + radius - box.minY()) * perY));
            for (int row = Math.max(0, (int) ((centreY - radius - box.minY()) * perY)); row <= lastRow; row++) {
                for (int column = firstColumn; column <= lastColumn; column++) {
                    double dx = sampleX[row * SIDE + column] - centreX;
                    double dy = sampleY[row * SIDE + column] - centreY;
                    if (dx * dx + dy * dy < radius * radius) {
                        weights[row * SIDE + column] = 0;
                    }
                }
            }
        }
    }

    /** Doubles a curve from one cell: the first quarter is mirrored on one diagonal, and the last on the other. */
    private static int[] hilbertCurve() {
        int[] cells = {0};
        for (int side = 1; side < SIDE; side *= 2) {
            int length = cells.length;
            cells = Arrays.copyOf(cells, 4 * length);
            for (int step = 0; step < length; step++) {
                int column = cells[step] % SIDE;
                int row = cells[step] / SIDE;
                cells[step] = column * SIDE + row;
                cells[length + step] = (row + side) * SIDE + column;
                cells[2 * length + step] = (row + side) * SIDE + column + side;
                cells[3 * length + step] = (side - 1 - column) * SIDE + 2 * side - 1 - row;
            }
        }
        return cells;
    }
}
