package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.math.Checks;
import dev.karakuri.scatter.internal.math.SortedSearch;
import java.util.function.DoubleUnaryOperator;

/** How the radii of a kind of disc are distributed, in world units. Immutable. */
public final class Radii {
    private static final double LEAST = 1e-9;
    private static final double MOST = 1e9;
    private static final int NORMAL_STEPS = 4096;

    private final double min;
    private final double max;
    private final DoubleUnaryOperator quantile;

    private Radii(double min, double max, DoubleUnaryOperator quantile) {
        this.min = min;
        this.max = max;
        this.quantile = quantile;
    }

    /** Every radius from {@code min} to {@code max} is as likely as any other. The two may be equal. */
    public static Radii uniform(double min, double max) {
        checkRange(min, max);
        return new Radii(min, max, share -> min + share * (max - min));
    }

    /** A bell curve, cut off at {@code min} and {@code max}, between which {@code mean} must lie. */
    public static Radii normal(double min, double max, double mean, double deviation) {
        checkRange(min, max);
        Checks.between("mean", mean, min, max);
        Checks.positive("deviation", deviation);
        double from = Math.max(min, mean - 6 * deviation);
        double step = (Math.min(max, mean + 6 * deviation) - from) / NORMAL_STEPS;
        double[] below = new double[NORMAL_STEPS + 1];
        for (int i = 0; i < NORMAL_STEPS; i++) {
            double z = (from + (i + 0.5) * step - mean) / deviation;
            below[i + 1] = below[i] + StrictMath.exp(-z * z / 2);
        }
        return new Radii(min, max, share -> {
            double wanted = share * below[NORMAL_STEPS];
            int i = SortedSearch.lastAtMost(below, 0, NORMAL_STEPS, wanted);
            return from + step * (i + (wanted - below[i]) / (below[i + 1] - below[i]));
        });
    }

    /**
     * A radius r is as likely as r<sup>-exponent</sup>: many small discs and a few large ones.
     *
     * @param exponent from -10 to 10; 0 is uniform, and at 3 each doubling of the radius covers as much ground
     */
    public static Radii powerLaw(double min, double max, double exponent) {
        checkRange(min, max);
        double power = 1 - Checks.between("exponent", exponent, -10, 10);
        if (Math.abs(power) < 1e-6) {
            return new Radii(min, max, share -> min * StrictMath.pow(max / min, share));
        }
        double top = StrictMath.pow(max / min, power);
        return new Radii(min, max, share -> min * StrictMath.pow(1 - share + share * top, 1 / power));
    }

    /**
     * The caller's own distribution.
     *
     * @param quantile from a share in [0, 1] to the radius that this share of the discs lies under; it must never
     *     fall, and may jump
     */
    public static Radii of(DoubleUnaryOperator quantile) {
        double min = quantile.applyAsDouble(0);
        double max = quantile.applyAsDouble(1);
        checkRange(min, max);
        return new Radii(min, max, quantile);
    }

    /** No radius is smaller, unless a size map shrinks it. */
    public double min() {
        return min;
    }

    /** No radius is larger. */
    public double max() {
        return max;
    }

    /** The radius that {@code share} of the discs, from 0 to 1, lie under. */
    public double quantile(double share) {
        double radius = quantile.applyAsDouble(Checks.between("share", share, 0, 1));
        return Math.max(min, Math.min(max, Checks.finite("a quantile's radius", radius)));
    }

    private static void checkRange(double min, double max) {
        Checks.between("the smallest radius", Checks.positive("the smallest radius", min), LEAST, MOST);
        Checks.between("the largest radius", Checks.positive("the largest radius", max), LEAST, MOST);
        if (max < min) {
            throw new IllegalArgumentException("the radii run from " + min + " to " + max + "; need the smaller first");
        }
    }
}
