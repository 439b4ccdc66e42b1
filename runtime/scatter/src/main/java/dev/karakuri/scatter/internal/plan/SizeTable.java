package dev.karakuri.scatter.internal.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The radii of all kinds, cut into slices that are each near enough uniform, from the largest to the smallest. */
public final class SizeTable {
    private static final int FIRST_CUTS = 64;
    private static final double THINNEST = 0x1p-46;
    private static final double WIDEST_RATIO = 1.05;
    private static final double MOST_BEND = 2e-4;

    /** Discs of one kind whose radii are uniform, with their share of the number of all discs. */
    public record Slice(int kind, double gap, double low, double high, double share) {
        /** The radius of the room that its largest disc takes. */
        double footprint() {
            return high + gap / 2;
        }

        /** Its part of the mean disc's area. */
        double area() {
            return share * Math.PI * (low * low + low * high + high * high) / 3;
        }

        /** The same, with half of the gap around each disc. */
        double paddedArea() {
            return area() + share * Math.PI * gap * ((low + high) / 2 + gap / 4);
        }
    }

    private final List<Slice> slices = new ArrayList<>();
    private final double meanArea;
    private final double meanPaddedArea;
    private final double smallest;
    private final double largest;

    public SizeTable(List<Kind> kinds) {
        double shares = 0;
        for (Kind kind : kinds) {
            shares += kind.share();
        }
        if (shares == 0) {
            throw new IllegalArgumentException("there is nothing to scatter; need a kind whose share is above 0");
        }
        for (int index = 0; index < kinds.size(); index++) {
            Kind kind = kinds.get(index);
            for (double cut = FIRST_CUTS; cut > 0 && kind.share() > 0; cut--) {
                cut(index, kind, kind.share() / shares, (cut - 1) / FIRST_CUTS, cut / FIRST_CUTS);
            }
        }
        slices.sort(Comparator.comparingDouble(Slice::footprint).reversed());
        double area = 0;
        double padded = 0;
        for (Slice slice : slices) {
            area += slice.area();
            padded += slice.paddedArea();
        }
        meanArea = area;
        meanPaddedArea = padded;
        smallest = slices.stream().mapToDouble(Slice::low).min().orElseThrow();
        largest = slices.stream().mapToDouble(Slice::high).max().orElseThrow();
    }

    public List<Slice> slices() {
        return slices;
    }

    public double meanArea() {
        return meanArea;
    }

    public double meanPaddedArea() {
        return meanPaddedArea;
    }

    public double smallest() {
        return smallest;
    }

    public double largest() {
        return largest;
    }

    private void cut(int index, Kind kind, double share, double from, double to) {
        double half = (from + to) / 2;
        double low = kind.quantile().applyAsDouble(from);
        double middle = kind.quantile().applyAsDouble(half);
        double high = kind.quantile().applyAsDouble(to);
        if (low > middle * (1 + 1e-9) || middle > high * (1 + 1e-9)) {
            throw new IllegalArgumentException(
                    "the radii of " + kind.name() + " fall near the share " + half + "; need a quantile that rises");
        }
        boolean uneven = high > low * WIDEST_RATIO || Math.abs(middle - (low + high) / 2) > MOST_BEND * middle;
        if (uneven && to - from > THINNEST) {
            cut(index, kind, share, half, to);
            cut(index, kind, share, from, half);
        } else {
            slices.add(new Slice(index, kind.gap(), Math.min(low, high), high, share * (to - from)));
        }
    }
}
