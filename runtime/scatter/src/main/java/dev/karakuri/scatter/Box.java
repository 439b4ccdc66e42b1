package dev.karakuri.scatter;

/** An axis-aligned rectangle. */
record Box(double minX, double minY, double maxX, double maxY) {
    static final Box EVERYWHERE = new Box(
            Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** A caller's rectangle, which must be finite and not empty. */
    static Box checked(double minX, double minY, double maxX, double maxY) {
        Box box = new Box(minX, minY, maxX, maxY);
        if (!(maxX > minX && maxY > minY && Double.isFinite(box.area()) && box.area() > 0)) {
            throw new IllegalArgumentException("the area from " + minX + "," + minY + " to " + maxX + "," + maxY
                    + " is empty or not finite; need the second corner above the first in both x and y");
        }
        return box;
    }

    double width() {
        return maxX - minX;
    }

    double height() {
        return maxY - minY;
    }

    double area() {
        return width() * height();
    }

    /** The largest magnitude of a coordinate. */
    double farthest() {
        return Math.max(Math.max(-minX, maxX), Math.max(-minY, maxY));
    }

    /** From a point to the nearest point of the box. */
    double distanceFrom(double x, double y) {
        double dx = Math.max(0, Math.max(minX - x, x - maxX));
        double dy = Math.max(0, Math.max(minY - y, y - maxY));
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** From a point to the farthest corner. */
    double farthestFrom(double x, double y) {
        double dx = Math.max(x - minX, maxX - x);
        double dy = Math.max(y - minY, maxY - y);
        return Math.sqrt(dx * dx + dy * dy);
    }

    Box grown(double margin) {
        return new Box(minX - margin, minY - margin, maxX + margin, maxY + margin);
    }

    Box within(Box other) {
        return new Box(
                Math.max(minX, other.minX),
                Math.max(minY, other.minY),
                Math.min(maxX, other.maxX),
                Math.min(maxY, other.maxY));
    }

    /** Half-open, so that boxes side by side share no point. */
    boolean holds(double x, double y) {
        return x >= minX && x < maxX && y >= minY && y < maxY;
    }
}
