package dev.karakuri.scatter.internal.plan;

import dev.karakuri.scatter.internal.math.SplitMix;
import dev.karakuri.scatter.internal.plan.AllowedGround.Survey;
import dev.karakuri.scatter.internal.plan.SizeTable.Slice;
import java.util.ArrayList;
import java.util.List;

/** A request cut into bands, each with its own tiles. Every number here is part of what a seed gives. */
public final class Plan {
    public static final long MAX_DISCS = 100_000_000;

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

    public final Request request;
    public final AllowedGround ground;
    public final boolean bounded;
    /** Of the whole area; of one unit of plain ground if there is no area. */
    public final Survey survey;
    /** Discs per unit of ground where the density is 1. */
    public final double rate;
    /** The number of discs that a bounded area sets out to place. */
    public final double total;

    /** Whether the request was past hope, and only a part of it is tried. */
    public final boolean cutShort;

    public final double pull;
    /** For each kind. */
    public final double[] gaps;

    public final double[] cores;
    public final List<SizeBand> bands = new ArrayList<>();

    public Plan(Request request) {
        this.request = request;
        SizeTable sizes = request.sizes();
        ground = new AllowedGround(request);
        bounded = request.area() != null;
        gaps = request.kinds().stream().mapToDouble(Kind::gap).toArray();
        cores = request.kinds().stream().mapToDouble(Kind::core).toArray();
        if (bounded) {
            checkCoordinate(ground.bounds.farthest());
        }
        survey = bounded ? ground.survey(ground.bounds) : new Survey(1, 1, 1, 1, 1);
        double open = Math.max(0.5, survey.open());
        // What is past hope is cut down, so that it ends as soon as any other request and keeps its sizes.
        double mostRate = PackingEstimate.hopelessRate(sizes);
        if (request.amount() == Amount.COUNT) {
            double most = survey.peak() == 0 ? 0 : mostRate * survey.weighted() / survey.peak() + LUCKY_DISCS;
            total = Math.min((double) request.count(), Math.floor(most));
            rate = total == 0 ? 0 : total / survey.weighted();
            cutShort = total < request.count();
        } else {
            rate = request.amount() == Amount.FULL
                    ? PackingEstimate.fullRate(sizes) * open
                    : Math.min(request.coverage() / sizes.meanArea(), mostRate / Math.max(survey.peak(), 1e-3));
            total = rate * survey.weighted();
            cutShort = request.amount() == Amount.COVERAGE && rate < request.coverage() / sizes.meanArea();
        }
        if (bounded) {
            checkCount(total);
        }
        double peakRate = rate * survey.peak();
        pull = PackingEstimate.pull(sizes, peakRate / open);
        if (peakRate > 0) {
            cutIntoBands(peakRate);
        }
    }

    /** Whether all tiles of a band have the same weight. */
    public boolean isEven(SizeBand band) {
        return ground.plain && band.giants() == 0;
    }

    /** The largest magnitude of a coordinate. */
    public double farthest() {
        return FARTHEST_IN_RADII * request.sizes().smallest() * request.leastSize();
    }

    /** The most discs per unit of ground. */
    public double densest() {
        return rate / (request.leastSize() * request.leastSize());
    }

    public void checkCoordinate(double value) {
        double limit = farthest();
        if (!(Math.abs(value) <= limit)) {
            throw new IllegalArgumentException("a coordinate is " + value + "; with these radii the limit is " + limit
                    + " either side of the origin");
        }
    }

    public void checkCount(double expected) {
        if (!(expected <= MAX_DISCS)) {
            throw new IllegalArgumentException(
                    "the request needs about " + Math.round(expected) + " discs; the limit is " + MAX_DISCS);
        }
    }

    /** Even the thinnest box of an endless field needs the tiles that it crosses, and those that they depend on. */
    public void checkWork(double width, double height) {
        if (!bounded && !bands.isEmpty()) {
            double least = 4 * bands.get(bands.size() - 1).grid().width();
            checkCount(densest() * Math.max(width, least) * Math.max(height, least));
        }
    }

    private void cutIntoBands(double peakRate) {
        List<Slice> slices = request.sizes().slices();
        double left = peakRate * request.sizes().meanPaddedArea();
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
        long seed = SplitMix.hash(request.seed(), bands.size());
        TileGrid grid = bounded ? TileGrid.filling(ground.bounds, side) : TileGrid.endless(side, seed);
        // Where little of a large area can be used, most of its tiles would be empty.
        double mostTiles = Math.max(1 << 14, total / 4);
        while ((double) grid.columns() * grid.rows() > mostTiles) {
            side *= 1.25;
            grid = TileGrid.filling(ground.bounds, side);
        }
        double reach = side * REACH_IN_TILES;
        int giants = 0;
        double giantCoverage = 0;
        while (giants < bands.size() && bands.get(giants).sizes().largest > reach / 2) {
            giantCoverage += rate * bands.get(giants++).sizes().area;
        }
        bands.add(new SizeBand(bands.size(), seed, sizes, grid, bandRate, reach, giants, Math.min(0.8, giantCoverage)));
    }
}
