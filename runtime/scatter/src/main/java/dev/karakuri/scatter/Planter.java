package dev.karakuri.scatter;

import java.util.List;

/** Fills tiles, one at a time, with scratch space that it keeps. Every number here is part of what a seed gives. */
final class Planter {
    /** Throws that are taken as they fall, before a disc starts to settle. */
    private static final int LOOSE_THROWS = 6;
    /** Throws around the home, each wider than the last; the rest fall anywhere in the tile's reach. */
    private static final int NEAR_THROWS = 64;

    private static final int ALL_THROWS = 512;
    private static final double FIRST_SPREAD = 1.2;
    private static final double SPREAD_STEP = 0.2;
    private static final double CELL_IN_RADII = 3.5;
    /** After this many discs in a row have failed, the tile is taken to be full for discs about as large. */
    private static final int FAILURES_WHEN_FULL = 2;

    private static final double ABOUT_AS_LARGE = 0.95;
    private static final double SCALE_TOLERANCE = 0.15;
    private static final double GOLDEN_SECTION = 0.381966;

    final Homes homes;

    private final Plan plan;
    private final Ground ground;
    private final Obstacles obstacles = new Obstacles();
    private final Probe probe;
    private final Dice dice = new Dice(0);
    private final Discs placed = new Discs();
    private final Discs missed = new Discs();
    private int failures;
    private double failedFootprint;

    Planter(Plan plan) {
        this.plan = plan;
        ground = plan.ground;
        homes = new Homes(plan);
        probe = new Probe(obstacles, ground.bounds);
    }

    /**
     * Places {@code quota} discs in a tile that {@link #homes} has just weighed.
     *
     * @param near every earlier tile that has a disc which could be in the way
     */
    void fill(Band band, Tile tile, int quota, List<Tile> near) {
        SizeRange sizes = band.sizes();
        Box reach =
                band.lattice().box(tile.column, tile.row).grown(band.reach()).within(ground.bounds);
        double cell = CELL_IN_RADII * sizes.footprint * (1 + plan.scatter.leastSize) / 2;
        obstacles.reset(reach, cell, sizes.largest + plan.pull * sizes.footprint, sizes.gap);
        probe.enter(reach, sizes.largest);
        for (Tile other : near) {
            SizeRange theirs = plan.bands.get(other.band).sizes();
            obstacles.addAll(other.discs, theirs.largest + theirs.gap, plan.gaps);
        }
        long seed = band.seedOf(tile.column, tile.row);
        dice.reset(seed);
        placed.clear();
        missed.clear();
        failures = 0;
        adopt(band, tile, near);
        int stride = stride(quota);
        int home = dice.below(quota);
        double area = 0;
        double offset = dice.next();
        for (int i = 0; i < quota; i++) {
            double rank = (i + dice.next()) / quota;
            int slice = sizes.sliceAt(rank);
            home = (home + stride) % quota;
            // Half a stretch of jitter: a whole one makes a window's coverage vary more, and none can show the curve.
            double share = (home + offset + dice.next() / 2) / quota;
            homes.pick(share < 1 ? share : share - 1, dice);
            double radius = sizes.radius(slice, rank);
            area += Math.PI * radius * radius;
            plant(band, sizes.kind(slice), radius, Dice.hash(seed, i));
        }
        tile.dealtArea = area;
        tile.discs.set(placed);
        tile.missed.set(missed);
    }

    /** Gives the discs that the last band could not place another home, at this band's size. */
    private void adopt(Band band, Tile tile, List<Tile> near) {
        Lattice lattice = band.lattice();
        for (Tile other : near) {
            Discs strays = other.missed;
            for (int i = 0; other.band == band.index() - 1 && i < strays.size(); i++) {
                if (lattice.column(strays.x(i)) == tile.column && lattice.row(strays.y(i)) == tile.row) {
                    double radius = Math.min(strays.radius(i), band.sizes().largestOf(strays.kind(i)));
                    if (radius > 0) {
                        homes.pick(dice.next(), dice);
                        plant(band, strays.kind(i), radius, strays.id(i));
                    }
                }
            }
        }
    }

    private void plant(Band band, int kind, double radius, long id) {
        double scale = ground.scale(homes.x, homes.y);
        double footprint = radius * scale + plan.gaps[kind] / 2;
        boolean hopeless = failures >= FAILURES_WHEN_FULL && footprint > ABOUT_AS_LARGE * failedFootprint;
        if (probe.become(radius * scale, plan.gaps[kind])
                && search(band.reach(), scale, hopeless ? LOOSE_THROWS : ALL_THROWS)) {
            failures = hopeless ? failures : 0;
            accept(kind, id);
            return;
        }
        if (!hopeless) {
            failures++;
            failedFootprint = footprint;
        }
        missed.add(homes.x, homes.y, radius, kind, id);
    }

    private boolean search(double reach, double scale, int throwCount) {
        double homeX = homes.x;
        double homeY = homes.y;
        double footprint = probe.radius + probe.gap / 2;
        double density = ground.density(homeX, homeY);
        // A disc keeps to ground denser than its own level, or discs would drain to the thin ground, which has room.
        double level = density * dice.next();
        double pull = plan.pull * footprint * density / plan.survey.peak();
        int looseThrows = pull > 0 ? 0 : LOOSE_THROWS;
        probe.x = homeX;
        probe.y = homeY;
        for (int attempt = 0; attempt < throwCount; attempt++) {
            boolean near = attempt < NEAR_THROWS;
            boolean free = attempt < looseThrows ? probe.isFree() : probe.settle(pull);
            if (free && suits(near ? level : 0, scale)) {
                return true;
            }
            double spread = Math.min(reach, footprint * (FIRST_SPREAD + SPREAD_STEP * attempt));
            throwAround(homeX, homeY, near ? spread : Double.POSITIVE_INFINITY);
        }
        return false;
    }

    private void throwAround(double x, double y, double spread) {
        long bits = dice.bits();
        probe.x = between(x, spread, probe.minX, probe.maxX, (bits >>> 32) * 0x1p-32);
        probe.y = between(y, spread, probe.minY, probe.maxY, (bits & 0xFFFFFFFFL) * 0x1p-32);
    }

    private static double between(double centre, double spread, double min, double max, double share) {
        double from = centre - spread > min ? centre - spread : min;
        double to = centre + spread < max ? centre + spread : max;
        return from + (to - from) * share;
    }

    private boolean suits(double level, double scale) {
        return ground.plain
                || (ground.density(probe.x, probe.y) > level
                        && Math.abs(ground.scale(probe.x, probe.y) - scale) <= SCALE_TOLERANCE * scale
                        && ground.allows(probe.x, probe.y, probe.radius, probe.gap));
    }

    private void accept(int kind, long id) {
        placed.add(probe.x, probe.y, probe.radius, kind, id);
        obstacles.add(probe.x, probe.y, probe.radius, probe.gap);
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
