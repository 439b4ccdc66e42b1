package dev.karakuri.scatter;

import dev.karakuri.scatter.Ground.Survey;
import dev.karakuri.scatter.Scatter.Amount;
import dev.karakuri.scatter.SizeTable.Slice;
import java.util.ArrayList;
import java.util.List;

/** A request cut into bands, each with its own tiles. Every number here is part of what a seed gives. */
final class Plan {
    /** Coordinates up to this many of the smallest radius still tell apart a five-hundredth of it. */
    private static final double FARTHEST_IN_RADII = 1e13;

    private static final double TILE_IN_RADII = 26;
    private static final double REACH_IN_TILES = 0.2;
    /** Tiles of sparse bands grow until they expect this many discs. */
    private static final double FEWEST_PER_TILE = 32;

    private static final double MOST_PER_TILE = 250;
    /** Within a band, a tile that goes first has the better choice; thin bands keep that too slight to see. */
    private static final double THICKEST_BAND = 0.16;

    private static final double THINNEST_BAND = 0.03;
    private static final double WIDE_BAND = 1.5;
    private static final double FILLER_TRIES_PER_SQUARE_RADIUS = 2;

    final Scatter scatter;
    final Ground ground;
    final boolean bounded;
    /** Of the whole area; of one unit of plain ground if there is no area. */
    final Survey survey;
    /** Discs per unit of ground where the density is 1, fillers aside. */
    final double rate;
    /** The number of discs that a bounded area sets out to place, fillers aside. */
    final double total;

    /** Whether the request was more than would cover all the ground, and only that much is tried. */
    final boolean cutShort;

    final double pull;
    final double[] gaps;
    final List<Band> bands = new ArrayList<>();

    Plan(Scatter scatter) {
        this.scatter = scatter;
        SizeTable sizes = scatter.sizes;
        ground = new Ground(scatter);
        bounded = scatter.area() != null;
        gaps = scatter.kinds().stream().mapToDouble(Kind::gap).toArray();
        if (bounded) {
            checkCoordinate(ground.bounds.farthest());
        }
        survey = bounded ? ground.survey(ground.bounds) : new Survey(1, 1, 1, 1, 1);
        double open = Math.max(0.5, survey.open());
        if (scatter.amount == Amount.COUNT) {
            // An absurd count is cut to what would cover all the ground, so that it ends as soon as any other.
            double most = survey.peak() == 0 ? 0 : survey.weighted() / survey.peak() / sizes.meanPaddedArea() + 16;
            total = Math.min((double) scatter.count, Math.floor(most));
            rate = total == 0 ? 0 : total / survey.weighted();
            cutShort = total < scatter.count;
        } else {
            rate = scatter.amount == Amount.FULL
                    ? Crowding.fullRate(sizes) * open
                    : Math.min(scatter.coverage / sizes.meanArea(), 1 / sizes.meanPaddedArea());
            total = rate * survey.weighted();
            cutShort = scatter.amount == Amount.COVERAGE && rate < scatter.coverage / sizes.meanArea();
        }
        if (bounded) {
            checkCount(scatter.amount == Amount.COUNT ? total : mostPerArea() * survey.weighted());
        }
        double peakRate = rate * survey.peak();
        pull = Crowding.pull(sizes, peakRate / open);
        if (peakRate > 0) {
            cutIntoBands(peakRate);
            if (scatter.amount == Amount.FULL) {
                addFillers();
            }
        }
    }

    /** About the most discs that a unit of ground holds, before a size map. */
    double mostPerArea() {
        List<Slice> slices = scatter.sizes.slices();
        double least = slices.get(slices.size() - 1).footprint();
        return rate + (scatter.amount == Amount.FULL ? 0.03 / (least * least) : 0);
    }

    void checkCoordinate(double value) {
        double limit = FARTHEST_IN_RADII * scatter.sizes.smallest() * scatter.leastSize;
        if (!(Math.abs(value) <= limit)) {
            throw new IllegalArgumentException("a coordinate is " + value + "; with these radii the limit is " + limit
                    + " either side of the origin");
        }
    }

    void checkCount(double expected) {
        if (!(expected <= Scatter.MAX_DISCS)) {
            throw new IllegalArgumentException("the area would hold about " + Math.round(expected)
                    + " discs; the limit is " + Scatter.MAX_DISCS);
        }
    }

    private void cutIntoBands(double peakRate) {
        List<Slice> slices = scatter.sizes.slices();
        double left = peakRate * scatter.sizes.meanPaddedArea();
        double thickness = left / Math.ceil(Math.min(left, 1) / THICKEST_BAND);
        int first = 0;
        double covered = 0;
        double share = 0;
        for (int next = 0; next < slices.size(); next++) {
            Slice slice = slices.get(next);
            double top = slices.get(first).footprint();
            double area = peakRate * slice.paddedArea();
            boolean wide = slice.footprint() * WIDE_BAND < top;
            boolean thick = wide ? covered >= THINNEST_BAND : covered + area / 2 >= thickness;
            double side = TILE_IN_RADII * top;
            boolean numerous = wide && peakRate * (share + slice.share()) * side * side > MOST_PER_TILE;
            if (next > first && (numerous || (thick && left >= THINNEST_BAND))) {
                addBand(new SizeRange(slices.subList(first, next)));
                first = next;
                covered = 0;
                share = 0;
            }
            covered += area;
            left -= area;
            share += slice.share();
        }
        addBand(new SizeRange(slices.subList(first, slices.size())));
    }

    private void addBand(SizeRange sizes) {
        double bandRate = rate * sizes.share;
        double sparse = Math.sqrt(FEWEST_PER_TILE / (bandRate * survey.peak()));
        // A tile larger than those before it would need a great many of them.
        double widest = bands.isEmpty()
                ? 1e9 * sizes.footprint
                : bands.get(bands.size() - 1).reach() / REACH_IN_TILES;
        add(sizes, bandRate, Math.max(TILE_IN_RADII * sizes.footprint, Math.min(sparse, widest)), false);
    }

    /** One filler for each halving of the radius, and a last for the smallest disc of all. */
    private void addFillers() {
        List<Slice> slices = scatter.sizes.slices();
        Slice last = slices.get(slices.size() - 1);
        for (double top = slices.get(0).footprint() / 2; top > last.footprint(); top /= 2) {
            double high = top;
            List<Slice> run = slices.stream()
                    .filter(slice -> slice.footprint() <= high && slice.footprint() > high / 2)
                    .toList();
            if (!run.isEmpty()) {
                addFiller(new SizeRange(run), 0.5);
            }
        }
        List<Slice> smallest = new ArrayList<>();
        double least = slices.stream()
                .mapToDouble(slice -> slice.low() + slice.gap() / 2)
                .min()
                .orElseThrow();
        for (int index = 0; index < gaps.length; index++) {
            Kind kind = scatter.kinds().get(index);
            double radius = kind.radii().quantile(0);
            if (kind.share() > 0 && radius + kind.gap() / 2 <= least * (1 + 1e-6)) {
                smallest.add(new Slice(index, kind.gap(), radius, radius, kind.share()));
            }
        }
        addFiller(new SizeRange(smallest), 1);
    }

    private void addFiller(SizeRange sizes, double effort) {
        double tries = effort * FILLER_TRIES_PER_SQUARE_RADIUS / (sizes.footprint * sizes.footprint);
        add(sizes, tries, TILE_IN_RADII * sizes.footprint, true);
    }

    private void add(SizeRange sizes, double bandRate, double leastSide, boolean filler) {
        long seed = Dice.hash(scatter.seed, bands.size());
        double side = leastSide;
        Lattice lattice = bounded ? Lattice.filling(ground.bounds, side) : Lattice.endless(side, seed);
        // Where little of a large area can be used, most of its tiles would be empty.
        double mostTiles = Math.max(1 << 14, (filler ? mostPerArea() * survey.weighted() : total) / 4);
        while ((double) lattice.columns() * lattice.rows() > mostTiles) {
            side *= 1.25;
            lattice = Lattice.filling(ground.bounds, side);
        }
        double reach = filler ? sizes.footprint * 2 : side * REACH_IN_TILES;
        int giants = 0;
        double giantCoverage = 0;
        while (!filler && giants < bands.size() && bands.get(giants).sizes().largest > reach / 2) {
            giantCoverage += rate * bands.get(giants++).sizes().area;
        }
        bands.add(new Band(
                bands.size(), seed, sizes, lattice, bandRate, reach, giants, Math.min(0.8, giantCoverage), filler));
    }
}
