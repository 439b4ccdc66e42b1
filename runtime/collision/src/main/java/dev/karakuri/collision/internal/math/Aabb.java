package dev.karakuri.collision.internal.math;

/** An axis-aligned bounding box. It holds its two lower edges and not its two upper ones. */
public final class Aabb {
    public double minX;
    public double minY;
    public double maxX;
    public double maxY;

    public Aabb setEdges(double minX, double minY, double maxX, double maxY) {
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
        return this;
    }

    /** Grows to hold another box too. */
    public Aabb include(double left, double top, double right, double bottom) {
        return setEdges(Math.min(minX, left), Math.min(minY, top), Math.max(maxX, right), Math.max(maxY, bottom));
    }

    public double width() {
        return maxX - minX;
    }

    public double height() {
        return maxY - minY;
    }

    public boolean isEmpty() {
        return minX >= maxX || minY >= maxY;
    }

    /** Whether the boxes share some area. */
    public boolean overlaps(Aabb other) {
        return minX < other.maxX
                && other.minX < maxX
                && minY < other.maxY
                && other.minY < maxY
                && !isEmpty()
                && !other.isEmpty();
    }
}
