package dev.karakuri.scatter.internal.math;

/** An axis-aligned rectangle. */
public record Box(double minX, double minY, double maxX, double maxY) {
    public static final Box EVERYWHERE = new Box(
            Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** A caller's rectangle, which must be finite and not empty. */
    public static Box checked(double minX, double minY, double maxX, double maxY) {
        Box box = new Box(minX, minY, maxX, maxY);
        if (!(maxX > minX && maxY > minY && Double.isFinite(box.area()) && box.area() > 0)) {
            throw new IllegalArgumentException("the area from " + minX + "," + minY + " to " + maxX + "," + maxY
                    + " is empty or not finite; need the second corner above the first in both x and y");
        }
        return box;
    }

    public double width() {
        return maxX - minX;
    }

    public double height() {
        return maxY - minY;
    }

    public double area() {
        return width() * height();
    }

    /** The largest magnitude of a coordinate. */
    public double farthest() {
        return Math.max(Math.max(-minX, maxX), Math.max(-minY, maxY));
    }

    /** From a point to the nearest point of the box. */
    public double distanceFrom(double x, double y) {
        return distance(minX, minY, maxX, maxY, x, y);
    }

    /** The same without making a box. */
    public static double distance(double minX, double minY, double maxX, double maxY, double x, double y) {
        double dx = Math.max(0, Math.max(minX - x, x - maxX));
        double dy = Math.max(0, Math.max(minY - y, y - maxY));
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** From a point to the farthest corner. */
    public double farthestFrom(double x, double y) {
        double dx = Math.max(x - minX, maxX - x);
        double dy = Math.max(y - minY, maxY - y);
        return Math.sqrt(dx * dx + dy * dy);
    }

    public static Box around(double x, double y, double radius) {
        return new Box(x - radius, y - radius, x + radius, y + radius);
    }

    public Box grown(double margin) {
        return new Box(minX - margin, minY - margin, maxX + margin, maxY + margin);
    }

    public Box union(Box other) {
        return new Box(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }

    public Box within(Box other) {
        return new Box(
                Math.max(minX, other.minX),
                Math.max(minY, other.minY),
                Math.min(maxX, other.maxX),
                Math.min(maxY, other.maxY));
    }

    /** Half-open, so that boxes side by side share no point. */
    public boolean holds(double x, double y) {
        return x >= minX && x < maxX && y >= minY && y < maxY;
    }
}
