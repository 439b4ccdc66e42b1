package dev.karakuri.scatter;

import dev.karakuri.scatter.SizeTable.Slice;
import java.util.List;

/** A run of slices: the sizes that one band places. */
final class SizeRange {
    final double share;
    /** Its part of the mean disc's area. */
    final double area;

    final double largest;
    final double gap;
    final double footprint;

    private final Slice[] slices;
    private final double[] starts;

    SizeRange(List<Slice> run) {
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
    int sliceAt(double rank) {
        return Sorted.lastAtMost(starts, 0, slices.length, rank * share);
    }

    int kind(int slice) {
        return slices[slice].kind();
    }

    double radius(int slice, double rank) {
        Slice one = slices[slice];
        double radius = one.high() - (rank * share - starts[slice]) / one.share() * (one.high() - one.low());
        return radius > one.low() ? Math.min(radius, one.high()) : one.low();
    }

    /** The largest radius of a kind, or 0 if it is not here. */
    double largestOf(int kind) {
        for (Slice slice : slices) {
            if (slice.kind() == kind) {
                return slice.high();
            }
        }
        return 0;
    }
}
