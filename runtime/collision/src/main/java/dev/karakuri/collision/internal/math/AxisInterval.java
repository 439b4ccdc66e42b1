package dev.karakuri.collision.internal.math;

/** When a point that moves along one axis is between two edges, as a share of its move. */
public final class AxisInterval {
    private AxisInterval() {}

    /** A point that stands still is inside if it is on the low edge, and outside if it is on the high one. */
    public static double enter(double start, double move, double low, double high) {
        if (move == 0) {
            return start >= low && start < high ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return ((move > 0 ? low : high) - start) / move;
    }

    public static double exit(double start, double move, double low, double high) {
        return move == 0 ? Double.POSITIVE_INFINITY : ((move > 0 ? high : low) - start) / move;
    }
}
