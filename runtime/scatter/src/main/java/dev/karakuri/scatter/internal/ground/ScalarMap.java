package dev.karakuri.scatter.internal.ground;

/** A value for each point of the ground. What is known of its zeros lets searches pass them by. */
@FunctionalInterface
public interface ScalarMap {
    double at(double x, double y);

    /** True only if it is surely 0 all over a box. */
    default boolean isZeroIn(double minX, double minY, double maxX, double maxY) {
        return false;
    }
}
