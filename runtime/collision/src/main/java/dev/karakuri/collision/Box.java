package dev.karakuri.collision;

import dev.karakuri.collision.internal.math.Aabb;

/**
 * An upright rectangle. It holds its two lower edges and not its two upper ones, so boxes that only touch do not
 * overlap, and a box without width or height overlaps nothing. Mutable, so that it can receive results; not
 * thread-safe.
 */
public final class Box {
    final Aabb edges = new Aabb();

    /** An empty box at the origin. */
    public Box() {}

    /** A box from its corner with the least coordinates, and its size. */
    public static Box of(double x, double y, double width, double height) {
        return new Box().set(x, y, width, height);
    }

    /** Moves and resizes this box, and returns it. The size must not be negative. */
    public Box set(double x, double y, double width, double height) {
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        Check.length("width", width);
        Check.length("height", height);
        return setEdges(x, y, x + width, y + height);
    }

    /** The least x. */
    public double x() {
        return edges.minX;
    }

    /** The least y: the top edge where Y points down. */
    public double y() {
        return edges.minY;
    }

    /** The extent along X. */
    public double width() {
        return edges.width();
    }

    /** The extent along Y. */
    public double height() {
        return edges.height();
    }

    /** Whether it has no area. */
    public boolean isEmpty() {
        return edges.isEmpty();
    }

    /** Whether the point is inside, or on one of the two lower edges. */
    public boolean contains(double x, double y) {
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        return x >= edges.minX && x < edges.maxX && y >= edges.minY && y < edges.maxY;
    }

    /** Whether the boxes share some area. */
    public boolean overlaps(Box other) {
        return edges.overlaps(other.edges);
    }

    /**
     * Writes the rectangle that the boxes share, or an empty one at the origin.
     *
     * @param dest may be either of the two boxes
     * @return whether they overlap
     */
    public boolean overlap(Box other, Box dest) {
        if (!overlaps(other)) {
            dest.setEdges(0, 0, 0, 0);
            return false;
        }
        dest.setEdges(
                Math.max(edges.minX, other.edges.minX),
                Math.max(edges.minY, other.edges.minY),
                Math.min(edges.maxX, other.edges.maxX),
                Math.min(edges.maxY, other.edges.maxY));
        return true;
    }

    @Override
    public String toString() {
        return "Box[" + x() + ", " + y() + ", " + width() + " x " + height() + "]";
    }

    Box setEdges(double minX, double minY, double maxX, double maxY) {
        edges.setEdges(minX, minY, maxX, maxY);
        return this;
    }
}
