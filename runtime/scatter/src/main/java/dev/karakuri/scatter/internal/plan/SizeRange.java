package dev.karakuri.scatter.internal.plan;

import dev.karakuri.scatter.internal.math.SortedSearch;
import dev.karakuri.scatter.internal.plan.SizeTable.Slice;
import java.util.List;

/** A run of slices: the sizes that one band places. */
public final class SizeRange {
    public final double share;
    /** Its part of the mean disc's area. */
    public final double area;

    public final double largest;
    public final double gap;
    public final double footprint;

    private final Slice[] slices;
    private final double[] starts;

    public SizeRange(List<Slice> run) {
        slices = run.toArray(Slice[]::new);
        starts = new double[slices.length + 1];
        double areas = 0;
        for (int i = 0; i < slices.length; i++) {
            starts[i + 1] = starts[i] + slices[i].share();
            areas += slices[i].area();
        }
        share = starts[slices.length];
        area = areas;
        largest = run.stream().mapToDouble(Slice::high).max().orElseThrow();
        gap = run.stream().mapToDouble(Slice::gap).max().orElseThrow();
        footprint = slices[0].footprint();
    }

    /** The slice at {@code rank}, which runs from 0 for the largest disc to 1 for the smallest. */
    public int sliceAt(double rank) {
        return SortedSearch.lastAtMost(starts, 0, slices.length, rank * share);
    }

    public int kind(int slice) {
        return slices[slice].kind();
    }

    public double radius(int slice, double rank) {
        Slice one = slices[slice];
        double radius = one.high() - (rank * share - starts[slice]) / one.share() * (one.high() - one.low());
        return radius > one.low() ? Math.min(radius, one.high()) : one.low();
    }

    /** The largest radius of a solid core, given each kind's share of it. */
    public double largestCore(double[] cores) {
        double core = 0;
        for (Slice slice : slices) {
            core = Math.max(core, slice.high() * cores[slice.kind()]);
        }
        return core;
    }

    /** The largest radius of a kind, or 0 if it is not here. */
    public double largestOf(int kind) {
        for (Slice slice : slices) {
            if (slice.kind() == kind) {
                return slice.high();
            }
        }
        return 0;
    }
}
