package dev.karakuri.scatter.internal.plan;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.DiscArray;

/** The solid cores of a layer that another grows under. Asking makes its tiles, and only {@link #trim} drops any. */
public interface UpperLayer {
    boolean touchesCore(double x, double y, double radius);

    /** About how many discs it has in a box at most; infinite if the box is too far out for it. */
    double discsIn(Box box);

    /** Adds the cores that overlap a box, as discs. */
    void collectCores(Box box, DiscArray dest);

    /** Makes the tiles that {@link #collectCores} needs, until about {@code budget} discs are placed; returns the rest. */
    int prefetch(Box box, int budget);

    /** Brings its cache, and those of the layers above it, back within their bounds. */
    void trim();
}
