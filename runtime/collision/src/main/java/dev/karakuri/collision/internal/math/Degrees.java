package dev.karakuri.collision.internal.math;

/**
 * Sine and cosine of degrees that are exact at quarter turns and the same on every machine. {@code StrictMath} gives
 * only the second, and on Java 17 costs a native call that takes longer than most collision tests.
 */
public final class Degrees {
    private Degrees() {}

    /** The same angle in [0, 360). */
    public static double normalise(double degrees) {
        if (degrees > 0 && degrees < 360) {
            return degrees;
        }
        double turned = degrees - 360 * Math.floor(degrees / 360);
        return turned > 0 && turned < 360 ? turned : 0;
    }

    /** Takes an angle in [0, 360]. */
    public static double sin(double degrees) {
        return sinAfterQuarters(degrees, 0);
    }

    /** Takes an angle in [0, 360]. */
    public static double cos(double degrees) {
        return sinAfterQuarters(degrees, 1);
    }

    /** Folds the angle into [-90, 90] without a branch, and sums the Taylor series there. */
    private static double sinAfterQuarters(double degrees, int quarters) {
        double halfTurns = Math.rint((degrees + 90 * quarters) * (1.0 / 180));
        double folded = degrees + (90 * quarters - 180 * halfTurns);
        double sign = 1 - 2 * ((int) halfTurns & 1);
        if (Math.abs(folded) == 90) {
            return sign * Math.signum(folded);
        }
        double x = folded * (Math.PI / 180);
        double x2 = x * x;
        double x4 = x2 * x2;
        double low = (1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040));
        double middle =
                (1.0 / 362880 - x2 * (1.0 / 39916800)) + x4 * (1.0 / 6227020800.0 - x2 * (1.0 / 1.307674368e12));
        double high = 1.0 / 3.55687428096e14 - x2 * (1.0 / 1.21645100408832e17);
        return sign * x * (low + x4 * x4 * (middle + x4 * x4 * high));
    }
}
