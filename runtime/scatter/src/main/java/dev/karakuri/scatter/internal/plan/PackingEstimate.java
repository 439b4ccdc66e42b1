package dev.karakuri.scatter.internal.plan;

import dev.karakuri.scatter.internal.plan.SizeTable.Slice;

/**
 * Foretells how hard a request is, so that the first discs can already be packed as closely as the last will need.
 *
 * <p>The measure is -ln of the chance that a disc thrown at random finds room, at the worst moment, by scaled particle
 * theory (Helfand, Frisch and Lebowitz, 1961). Discs thrown at random jam at about 5.9, and discs drawn against
 * their neighbours at about 10.
 */
public final class PackingEstimate {
    private static final double LOOSE = 3.6;
    private static final double THROWN = 5.6;
    private static final double TIGHT = 7;
    private static final double FULL = 10.3;
    private static final double HOPELESS = 12;
    private static final double LONGEST_PULL = 1.5;

    private PackingEstimate() {}

    /** How near, in radii, a disc must come to a neighbour to be drawn against it. 0 when there is room to spare. */
    static double pull(SizeTable sizes, double discsPerArea) {
        double share = (of(sizes, discsPerArea) - LOOSE) / (TIGHT - LOOSE);
        return LONGEST_PULL * Math.max(0, Math.min(1, share));
    }

    /** The discs per unit of area that just fit. */
    static double fullRate(SizeTable sizes) {
        return rateAt(sizes, FULL);
    }

    /** The same where discs stay as they are thrown. */
    public static double thrownRate(SizeTable sizes) {
        return rateAt(sizes, THROWN);
    }

    /** The discs per unit of area that are surely too many. */
    public static double hopelessRate(SizeTable sizes) {
        return rateAt(sizes, HOPELESS);
    }

    private static double rateAt(SizeTable sizes, double crowding) {
        double low = 0;
        double high = 1 / sizes.meanPaddedArea();
        for (int step = 0; step < 20; step++) {
            double middle = (low + high) / 2;
            if (of(sizes, middle) < crowding) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The width of the strip along a wall that is as good as lost. */
    static double wallLoss(SizeTable sizes) {
        double radius = 0;
        for (Slice slice : sizes.slices()) {
            radius += slice.area() * slice.high();
        }
        return 0.35 * radius / sizes.meanArea();
    }

    private static double of(SizeTable sizes, double discsPerArea) {
        double covered = 0;
        double number = 0;
        double perimeter = 0;
        double worst = 0;
        for (Slice slice : sizes.slices()) {
            double radius = (slice.low() + slice.high() + slice.gap()) / 2;
            covered += discsPerArea * slice.paddedArea();
            number += discsPerArea * slice.share();
            perimeter += discsPerArea * slice.share() * 2 * Math.PI * radius;
            if (!(covered < 1)) {
                return Double.POSITIVE_INFINITY;
            }
            double edge = perimeter * radius / (1 - covered);
            double bulk = number * Math.PI * radius * radius / (1 - covered);
            worst = Math.max(worst, edge + bulk + edge * edge / 4 - StrictMath.log(1 - covered));
        }
        return worst;
    }
}
