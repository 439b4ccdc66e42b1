package dev.karakuri.scatter.internal.place;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.math.SplitMix;
import dev.karakuri.scatter.internal.plan.AllowedGround;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.plan.SizeBand;
import dev.karakuri.scatter.internal.plan.SizeRange;
import dev.karakuri.scatter.internal.plan.TileGrid;
import java.util.List;

/** Fills tiles, one at a time, with scratch space that it keeps. Every number here is part of what a seed gives. */
public final class TileFiller {
    /** Throws that are taken as they fall, before a disc starts to settle. */
    private static final int LOOSE_THROWS = 6;
    /** Throws around the home, each wider than the last; the rest fall anywhere in the tile's reach. */
    private static final int NEAR_THROWS = 64;

    private static final int ALL_THROWS = 512;
    private static final double FIRST_SPREAD = 1.2;
    private static final double SPREAD_STEP = 0.2;
    private static final double CELL_IN_RADII = 2.35;
    /**
     * Ground denser than the survey's peak pulls a disc from beyond the grid's range, so there the size of a cell decides
     * which neighbours it sees.
     */
    private static final double CELL_WHERE_IT_SHOWS = 3.5;
    /** After this many discs in a row have failed, the tile is taken to be full for discs about as large. */
    private static final int FAILURES_WHEN_FULL = 2;

    private static final double ABOUT_AS_LARGE = 0.95;
    private static final double SCALE_TOLERANCE = 0.15;
    private static final double GOLDEN_SECTION = 0.381966;

    private final HilbertSeeds seeds;
    private final LocalGround local;
    private final Plan plan;
    private final AllowedGround ground;
    private final NeighbourGrid neighbours = new NeighbourGrid();
    private final CandidateDisc candidate;
    private final SplitMix random = new SplitMix(0);
    private final DiscArray placed = new DiscArray();
    private final DiscArray missed = new DiscArray();
    private int failures;
    private double failedFootprint;

    public TileFiller(Plan plan) {
        this.plan = plan;
        ground = plan.ground;
        local = new LocalGround(plan);
        seeds = new HilbertSeeds(plan, local);
        candidate = new CandidateDisc(neighbours, ground.bounds);
    }

    /**
     * Prepares a tile, and returns how many discs it should have for each that plain ground would.
     *
     * @param near holds at least the tiles of giants that reach this one
     */
    public double weigh(SizeBand band, long column, long row, List<? extends Tile> near) {
        return seeds.weigh(band, column, row, near);
    }

    /**
     * Places {@code quota} discs in a tile that has just been {@linkplain #weigh weighed}.
     *
     * @param near every earlier tile that has a disc which could be in the way
     */
    public void fill(SizeBand band, Tile tile, int quota, List<? extends Tile> near) {
        if (quota == 0 && near.stream().allMatch(other -> other.missed.size() == 0)) {
            return;
        }
        SizeRange sizes = band.sizes();
        Box reach = band.grid().box(tile.column, tile.row).grown(band.reach()).within(ground.bounds);
        double inRadii = plan.pull > 0 && plan.survey.peak() < 1 ? CELL_WHERE_IT_SHOWS : CELL_IN_RADII;
        double cell = inRadii * sizes.footprint * (1 + plan.request.leastSize()) / 2;
        neighbours.reset(reach, cell, sizes.largest + plan.pull * sizes.footprint, sizes.gap);
        candidate.enter(reach, sizes.largest);
        for (Tile other : near) {
            SizeRange theirs = plan.bands.get(other.band).sizes();
            neighbours.addAll(other.discs, theirs.largest + theirs.gap, plan.gaps);
        }
        long seed = band.seedOf(tile.column, tile.row);
        random.reset(seed);
        placed.clear();
        missed.clear();
        failures = 0;
        adopt(band, tile, near);
        int stride = stride(quota);
        int home = random.below(quota);
        double area = 0;
        double offset = random.next();
        for (int i = 0; i < quota; i++) {
            double rank = (i + random.next()) / quota;
            int slice = sizes.sliceAt(rank);
            home += stride - quota;
            home += quota & (home >> 31);
            // Half a stretch of jitter: a whole one makes a window's coverage vary more, and none can show the curve.
            double share = (home + offset + random.next() / 2) / quota;
            seeds.pick(share < 1 ? share : share - 1, random);
            double radius = sizes.radius(slice, rank);
            area += Math.PI * radius * radius;
            plant(band, sizes.kind(slice), radius, SplitMix.hash(seed, i));
        }
        tile.dealtArea = area;
        tile.discs.set(placed);
        tile.missed.set(missed);
    }

    /** Gives the discs that the last band could not place another home, at this band's size. */
    private void adopt(SizeBand band, Tile tile, List<? extends Tile> near) {
        TileGrid grid = band.grid();
        for (Tile other : near) {
            DiscArray strays = other.missed;
            for (int i = 0; other.band == band.index() - 1 && i < strays.size(); i++) {
                if (grid.column(strays.x(i)) == tile.column && grid.row(strays.y(i)) == tile.row) {
                    double radius = Math.min(strays.radius(i), band.sizes().largestOf(strays.kind(i)));
                    if (radius > 0) {
                        seeds.pick(random.next(), random);
                        plant(band, strays.kind(i), radius, strays.id(i));
                    }
                }
            }
        }
    }

    private void plant(SizeBand band, int kind, double radius, long id) {
        double scale = ground.scale(seeds.x, seeds.y);
        double footprint = radius * scale + plan.gaps[kind] / 2;
        boolean hopeless = failures >= FAILURES_WHEN_FULL && footprint > ABOUT_AS_LARGE * failedFootprint;
        if (candidate.become(radius * scale, plan.gaps[kind])
                && search(band.reach(), scale, hopeless ? LOOSE_THROWS : ALL_THROWS)) {
            failures = hopeless ? failures : 0;
            accept(kind, id);
            return;
        }
        if (!hopeless) {
            failures++;
            failedFootprint = footprint;
        }
        missed.add(seeds.x, seeds.y, radius, kind, id);
    }

    private boolean search(double reach, double scale, int throwCount) {
        double homeX = seeds.x;
        double homeY = seeds.y;
        double footprint = candidate.radius + candidate.gap / 2;
        double density = ground.density(homeX, homeY);
        // A disc keeps to ground denser than its own level, or discs would drain to the thin ground, which has room.
        double level = density * random.next();
        double pull = plan.pull * footprint * density / plan.survey.peak();
        int looseThrows = pull > 0 ? 0 : LOOSE_THROWS;
        candidate.aim(homeX, homeY);
        for (int attempt = 0; attempt < throwCount; attempt++) {
            boolean near = attempt < NEAR_THROWS;
            candidate.land();
            // No processor can predict whether a throw fails, so the next is worked out while it waits to know.
            double spread = footprint * (FIRST_SPREAD + SPREAD_STEP * attempt);
            spread = spread < reach ? spread : reach;
            aimAround(homeX, homeY, near ? spread : Double.POSITIVE_INFINITY, random.peek());
            boolean free = attempt < looseThrows ? candidate.isFreeAsItLanded() : candidate.settle(pull);
            if (free && suits(near ? level : 0, scale)) {
                return true;
            }
            random.skip();
        }
        return false;
    }

    private void aimAround(double x, double y, double spread, long bits) {
        candidate.aim(
                between(x, spread, candidate.minX, candidate.maxX, (bits >>> 32) * 0x1p-32),
                between(y, spread, candidate.minY, candidate.maxY, (bits & 0xFFFFFFFFL) * 0x1p-32));
    }

    private static double between(double centre, double spread, double min, double max, double share) {
        double from = centre - spread > min ? centre - spread : min;
        double to = centre + spread < max ? centre + spread : max;
        return from + (to - from) * share;
    }

    private boolean suits(double level, double scale) {
        return ground.plain
                || (ground.density(candidate.x, candidate.y) > level
                        && Math.abs(ground.scale(candidate.x, candidate.y) - scale) <= SCALE_TOLERANCE * scale
                        && local.allows(candidate.x, candidate.y, candidate.radius, candidate.gap));
    }

    private void accept(int kind, long id) {
        placed.add(candidate.x, candidate.y, candidate.radius, kind, id);
        neighbours.add(candidate.x, candidate.y, candidate.radius, candidate.gap);
    }

    /**
     * A step that visits each of {@code count} homes once. Sizes go from large to small, and a step near the golden
     * section puts some of every size in every part of the tile, more evenly than a shuffle would.
     */
    private static int stride(int count) {
        int stride = (int) Math.round(count * GOLDEN_SECTION);
        while (count > 1 && greatestDivisor(count, stride) > 1) {
            stride++;
        }
        return stride;
    }

    private static int greatestDivisor(int a, int b) {
        return b == 0 ? a : greatestDivisor(b, a % b);
    }
}
