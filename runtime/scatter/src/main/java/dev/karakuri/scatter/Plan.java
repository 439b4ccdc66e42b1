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

    private static final double TILE_IN_RADII = 30;
    private static final double REACH_IN_TILES = 0.15;
    /** Tiles of sparse bands grow until they expect this many discs. */
    private static final double FEWEST_PER_TILE = 43;

    private static final double MOST_PER_TILE = 250;
    /** Within a band, a tile that goes first has the better choice; thin bands keep that too slight to see. */
    private static final double THICKEST_BAND = 0.2;

    private static final double THINNEST_BAND = 0.05;
    private static final double WIDE_BAND = 1.5;
    /** In a tiny area, luck can beat any forecast. */
    private static final int LUCKY_DISCS = 16;

    final Scatter scatter;
    final Ground ground;
    final boolean bounded;
    /** Of the whole area; of one unit of plain ground if there is no area. */
    final Survey survey;
    /** Discs per unit of ground where the density is 1. */
    final double rate;
    /** The number of discs that a bounded area sets out to place. */
    final double total;

    /** Whether the request was past hope, and only a part of it is tried. */
    final boolean cutShort;

    final double pull;
    final double[] gaps;
    final List<Band> bands = new ArrayList<>();

    Plan(Scatter scatter) {
        this.scatter = scatter;
        SizeTable sizes = scatter.sizes;
        ground = new Ground(scatter);
        bounded = scatter.area() != null;
        gaps = scatter.kinds().stream().mapToDouble(DiscKind::gap).toArray();
        if (bounded) {
            checkCoordinate(ground.bounds.farthest());
        }
        survey = bounded ? ground.survey(ground.bounds) : new Survey(1, 1, 1, 1, 1);
        double open = Math.max(0.5, survey.open());
        // What is past hope is cut down, so that it ends as soon as any other request and keeps its sizes.
        double mostRate = Crowding.hopelessRate(sizes);
        if (scatter.amount == Amount.COUNT) {
            double most = survey.peak() == 0 ? 0 : mostRate * survey.weighted() / survey.peak() + LUCKY_DISCS;
            total = Math.min((double) scatter.count, Math.floor(most));
            rate = total == 0 ? 0 : total / survey.weighted();
            cutShort = total < scatter.count;
        } else {
            rate = scatter.amount == Amount.FULL
                    ? Crowding.fullRate(sizes) * open
                    : Math.min(scatter.coverage / sizes.meanArea(), mostRate / Math.max(survey.peak(), 1e-3));
            total = rate * survey.weighted();
            cutShort = scatter.amount == Amount.COVERAGE && rate < scatter.coverage / sizes.meanArea();
        }
        if (bounded) {
            checkCount(total);
        }
        double peakRate = rate * survey.peak();
        pull = Crowding.pull(sizes, peakRate / open);
        if (peakRate > 0) {
            cutIntoBands(peakRate);
        }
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
            throw new IllegalArgumentException(
                    "the request needs about " + Math.round(expected) + " discs; the limit is " + Scatter.MAX_DISCS);
        }
    }

    /** Even the thinnest box of an endless field needs the tiles that it crosses, and those that they depend on. */
    void checkWork(double width, double height) {
        if (!bounded && !bands.isEmpty()) {
            double least = 4 * bands.get(bands.size() - 1).lattice().width();
            double densest = rate / (scatter.leastSize * scatter.leastSize);
            checkCount(densest * Math.max(width, least) * Math.max(height, least));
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
        double side = Math.max(TILE_IN_RADII * sizes.footprint, Math.min(sparse, widest));
        long seed = Dice.hash(scatter.seed, bands.size());
        Lattice lattice = bounded ? Lattice.filling(ground.bounds, side) : Lattice.endless(side, seed);
        // Where little of a large area can be used, most of its tiles would be empty.
        double mostTiles = Math.max(1 << 14, total / 4);
        while ((double) lattice.columns() * lattice.rows() > mostTiles) {
            side *= 1.25;
            lattice = Lattice.filling(ground.bounds, side);
        }
        double reach = side * REACH_IN_TILES;
        int giants = 0;
        double giantCoverage = 0;
        while (giants < bands.size() && bands.get(giants).sizes().largest > reach / 2) {
            giantCoverage += rate * bands.get(giants++).sizes().area;
        }
        bands.add(new Band(bands.size(), seed, sizes, lattice, bandRate, reach, giants, Math.min(0.8, giantCoverage)));
    }
}
