package dev.karakuri.collision.internal.bits;

/** Rounds coordinates of any size to pixel edges from 0 to a limit. */
public final class Pixels {
    /** Pixels within which two places count as one: far above the rounding of doubles, and far below what shows. */
    public static final double TOLERANCE = 1.0 / 65536;

    private Pixels() {}

    public static int floor(double value, int limit) {
        return Math.max(0, Math.min((int) value, limit));
    }

    public static int ceil(double value, int limit) {
        int floor = floor(value, limit);
        return floor < value && floor < limit ? floor + 1 : floor;
    }
}
