package dev.karakuri.collision;

import dev.karakuri.collision.internal.narrowphase.Impact;

/**
 * Receives the first contact of a ray or a sweep, in world units. A miss leaves it with a fraction of 1, no cell,
 * and all else 0. Reusable; not thread-safe.
 */
public final class Hit {
    final Impact impact = new Impact();

    /** A miss. */
    public Hit() {}

    /** The share of the move that is free, from 0 to 1. It is 0 for a move that starts in something solid. */
    public double fraction() {
        return impact.fraction;
    }

    /** With {@link #y}, a point where the two touch. */
    public double x() {
        return impact.x;
    }

    /** See {@link #x}. */
    public double y() {
        return impact.y;
    }

    /**
     * With {@link #normalY}, the unit normal of the pixel edge that stops the move, facing against it. For a move that
     * starts in something solid it points straight back, or is 0 if the move is. Pixel edges are steps; for the slope
     * of a surface, use {@link Placement#contact}.
     */
    public double normalX() {
        return impact.normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return impact.normalY;
    }

    /** The body that was hit in a {@link CollisionWorld}, or else 0, which is no body's handle. */
    public long body() {
        return impact.body;
    }

    /** With {@link #row}, the cell whose tile was hit if the body is a {@link TileGrid}, or else -1. */
    public int column() {
        return impact.column;
    }

    /** See {@link #column}. */
    public int row() {
        return impact.row;
    }

    @Override
    public String toString() {
        return "Hit[" + fraction() + " at " + x() + ", " + y() + ", normal " + normalX() + ", " + normalY() + "]";
    }
}
