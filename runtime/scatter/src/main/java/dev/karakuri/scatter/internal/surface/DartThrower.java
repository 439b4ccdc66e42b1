package dev.karakuri.scatter.internal.surface;

import dev.karakuri.scatter.internal.math.SortedSearch;
import dev.karakuri.scatter.internal.math.SplitMix;
import dev.karakuri.scatter.internal.plan.Amount;
import dev.karakuri.scatter.internal.plan.Kind;
import dev.karakuri.scatter.internal.plan.PackingEstimate;
import dev.karakuri.scatter.internal.plan.SizeRange;
import dev.karakuri.scatter.internal.plan.SizeTable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Places discs on a mesh from large to small, each at the first random point where its sphere is free. Every number
 * here is part of what a seed gives.
 */
public final class DartThrower {
    public static final int MAX_DISCS = 5_000_000;
    /** Doubles in a disc: its centre, its normal, its radius, and the weights of its second and third corner. */
    public static final int STRIDE = 9;

    public static final int NORMAL = 3;
    public static final int RADIUS = 6;
    public static final int WEIGHTS = 7;

    private static final int SURVEY_SAMPLES = 1 << 15;
    /** A disc fails after this many throws on ground that is dense enough for it, or the most on any. */
    private static final int THROWS = 2000;

    private static final int MOST_THROWS = 64 * SURVEY_SAMPLES;
    /** The discs of a round are alike enough in size to share a supply of darts. */
    private static final int ROUNDS = 32;

    private static final int MOST_DARTS_A_DISC = 8;
    /** After this many discs in a row have failed, the surface is taken to be full for discs about as large. */
    private static final int FAILURES_WHEN_FULL = 8;

    private static final double ABOUT_AS_LARGE = 0.95;
    private static final int LUCKY_DISCS = 16;
    private static final double TOLERANCE = 0.01;

    /** From a point and its normal to a share of the coverage, from 0 to 1. */
    public interface Density {
        double at(double[] point, double[] normal);
    }

    public final double[] values;
    public final int[] triangles;
    public final short[] kinds;
    public final long[] ids;
    public final int count;
    public final double coverage;
    public final boolean met;

    private final MeshSampler mesh;
    private final @Nullable Density density;
    private final SplitMix random;
    private final SphereHash placed;
    private final DartSupply supply;
    private double mean = 1;
    private double peak = 1;

    // Samples of the density in rising order, and the sum of those before each.
    private double[] surveyed = {};
    private double[] summed = {};

    /** Darts in this round. */
    private double thrown;

    /** @param wanted the count or the coverage */
    public DartThrower(
            MeshSampler mesh, List<Kind> sorts, @Nullable Density density, Amount amount, double wanted, long seed) {
        this.mesh = mesh;
        this.density = density;
        random = new SplitMix(SplitMix.hash(seed, 0));
        SizeTable table = new SizeTable(sorts);
        survey();
        int total = total(table, amount, wanted);
        values = new double[STRIDE * total];
        triangles = new int[total];
        kinds = new short[total];
        ids = new long[total];
        placed = new SphereHash(total);
        supply = new DartSupply(mesh, placed, random);
        count = placeAll(new SizeRange(table.slices()), sorts, SplitMix.hash(seed, 1));
        double covered = 0;
        for (int i = 0; i < count; i++) {
            covered += Math.PI * values[STRIDE * i + RADIUS] * values[STRIDE * i + RADIUS];
        }
        coverage = count == 0 ? 0 : covered / mesh.area();
        met = switch (amount) {
            case FULL -> true;
            case COUNT -> count == wanted;
            case COVERAGE ->
                coverage >= wanted * mean - TOLERANCE
                        || (count > 0 && count == Math.round(wanted * mean * mesh.area() / table.meanArea()));
        };
    }

    private void survey() {
        if (density != null && mesh.area() > 0) {
            surveyed = new double[SURVEY_SAMPLES];
            for (int i = 0; i < SURVEY_SAMPLES; i++) {
                mesh.pick((i + random.next()) / SURVEY_SAMPLES, random.next());
                surveyed[i] = density();
            }
            Arrays.sort(surveyed);
            summed = new double[SURVEY_SAMPLES + 1];
            for (int i = 0; i < SURVEY_SAMPLES; i++) {
                summed[i + 1] = summed[i] + surveyed[i];
            }
            mean = summed[SURVEY_SAMPLES] / SURVEY_SAMPLES;
            peak = surveyed[SURVEY_SAMPLES - 1];
        }
    }

    /** What is past hope is cut down, so that it ends as soon as any other request. */
    private int total(SizeTable table, Amount amount, double wanted) {
        double area = mean * mesh.area();
        if (area == 0) {
            return 0;
        }
        double asked = switch (amount) {
            case FULL -> Math.max(1, PackingEstimate.thrownRate(table) * area);
            case COUNT -> wanted;
            case COVERAGE -> wanted * area / table.meanArea();
        };
        long total = Math.round(Math.min(asked, PackingEstimate.hopelessRate(table) * area / peak + LUCKY_DISCS));
        if (total > MAX_DISCS) {
            throw new IllegalArgumentException(
                    "the request needs about " + total + " discs; the limit is " + MAX_DISCS);
        }
        return (int) total;
    }

    private int placeAll(SizeRange sizes, List<Kind> sorts, long idSeed) {
        double[] radii = new double[ids.length];
        for (int i = 0; i < ids.length; i++) {
            double rank = (i + random.next()) / ids.length;
            int slice = sizes.sliceAt(rank);
            radii[i] = sizes.radius(slice, rank);
            kinds[i] = (short) sizes.kind(slice);
        }
        double leastGap = sorts.stream().mapToDouble(Kind::gap).min().orElse(0);
        int round = ids.length / ROUNDS + 1;
        int done = 0;
        int failures = 0;
        double failedFootprint = Double.POSITIVE_INFINITY;
        for (int i = 0; i < ids.length; i++) {
            if (i % round == 0) {
                // Half as many as the last round took, so that few are left over.
                int batch = (int) Math.max(round, Math.min(thrown / 2, (double) MOST_DARTS_A_DISC * ids.length));
                double least = Arrays.stream(radii, i, Math.min(i + round, ids.length))
                        .min()
                        .orElseThrow();
                supply.restart(batch, least, leastGap);
                thrown = 0;
            }
            double gap = sorts.get(kinds[i]).gap();
            if (failures >= FAILURES_WHEN_FULL && radii[i] + gap / 2 > ABOUT_AS_LARGE * failedFootprint) {
                continue;
            }
            if (findRoom(radii[i], gap)) {
                failures = 0;
                accept(done, radii[i], gap);
                kinds[done] = kinds[i];
                ids[done++] = SplitMix.hash(idSeed, i);
            } else {
                failures++;
                failedFootprint = radii[i] + gap / 2;
            }
        }
        return done;
    }

    /** A disc keeps to ground denser than its own level, or discs would drain to the thin ground, which has room. */
    private boolean findRoom(double radius, double gap) {
        double level = 0;
        double limit = thrown + THROWS;
        if (density != null) {
            int sample = SortedSearch.lastAtMost(summed, 0, SURVEY_SAMPLES, random.next() * summed[SURVEY_SAMPLES]);
            level = surveyed[sample] * random.next();
            int denser = SURVEY_SAMPLES - SortedSearch.lastAtMost(surveyed, 0, SURVEY_SAMPLES, level);
            limit = thrown + Math.min(MOST_THROWS, (double) THROWS * SURVEY_SAMPLES / denser);
        }
        while (thrown < limit) {
            double took = supply.next();
            thrown += Math.abs(took);
            if (took > 0 && density() > level && placed.isFree(mesh.point, radius, gap)) {
                return true;
            }
        }
        return false;
    }

    private double density() {
        if (density == null) {
            return 1;
        }
        mesh.findNormal();
        double value = density.at(mesh.point, mesh.normal);
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException(
                    "the density at " + Arrays.toString(mesh.point) + " is NaN; need 0 to 1");
        }
        return value;
    }

    private void accept(int index, double radius, double gap) {
        placed.add(mesh.point, radius, gap);
        mesh.findNormal();
        int at = STRIDE * index;
        System.arraycopy(mesh.point, 0, values, at, 3);
        System.arraycopy(mesh.normal, 0, values, at + NORMAL, 3);
        values[at + RADIUS] = radius;
        values[at + WEIGHTS] = mesh.second;
        values[at + WEIGHTS + 1] = mesh.third;
        triangles[index] = mesh.triangle;
    }
}
