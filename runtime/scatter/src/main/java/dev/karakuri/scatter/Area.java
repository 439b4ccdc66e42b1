package dev.karakuri.scatter;

import java.util.function.DoubleBinaryOperator;

/** A piece of ground to fill or to keep out of, in world units. Immutable. */
public final class Area {
    private final Box bounds;
    private final boolean rectangle;
    private final DoubleBinaryOperator distance;

    private Area(Box bounds, boolean rectangle, DoubleBinaryOperator distance) {
        this.bounds = bounds;
        this.rectangle = rectangle;
        this.distance = distance;
    }

    /** The rectangle between two corners, which must not be empty. */
    public static Area rectangle(double minX, double minY, double maxX, double maxY) {
        return new Area(Box.checked(minX, minY, maxX, maxY), true, (x, y) -> {
            double dx = Math.max(minX - x, x - maxX);
            double dy = Math.max(minY - y, y - maxY);
            return dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
        });
    }

    /** The inside of a circle. */
    public static Area circle(double centreX, double centreY, double radius) {
        Checks.positive("radius", radius);
        Box bounds = Box.checked(centreX - radius, centreY - radius, centreX + radius, centreY + radius);
        return new Area(
                bounds,
                false,
                (x, y) -> Math.sqrt((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY)) - radius);
    }

    /**
     * The inside of a polygon, convex or not, by the even-odd rule.
     *
     * @param points x and y of three or more corners, in either direction; copied
     */
    public static Area polygon(double... points) {
        Outline outline = new Outline(points, true);
        return new Area(
                outline.bounds(0),
                false,
                (x, y) -> outline.encloses(x, y) ? -outline.distance(x, y) : outline.distance(x, y));
    }

    /**
     * The ground within half of {@code width} of a line.
     *
     * @param points x and y of two or more points along its middle; copied
     */
    public static Area path(double width, double... points) {
        double half = Checks.positive("width", width) / 2;
        Outline outline = new Outline(points, false);
        return new Area(outline.bounds(half), false, (x, y) -> outline.distance(x, y) - half);
    }

    /** This area with a hole in it. */
    public Area minus(Area hole) {
        return new Area(bounds, false, (x, y) -> Math.max(distance(x, y), -hole.distance(x, y)));
    }

    /** Whether a disc lies wholly inside. */
    public boolean contains(double x, double y, double radius) {
        return distance(x, y) <= -radius;
    }

    /** Whether any of a disc lies inside. Beside a corner that a hole cuts, a near miss may count too. */
    public boolean touches(double x, double y, double radius) {
        return x + radius > bounds.minX()
                && x - radius < bounds.maxX()
                && y + radius > bounds.minY()
                && y - radius < bounds.maxY()
                && distance(x, y) < radius;
    }

    /** The least x of its bounding box. */
    public double minX() {
        return bounds.minX();
    }

    /** The least y of its bounding box. */
    public double minY() {
        return bounds.minY();
    }

    /** The greatest x of its bounding box. */
    public double maxX() {
        return bounds.maxX();
    }

    /** The greatest y of its bounding box. */
    public double maxY() {
        return bounds.maxY();
    }

    Box bounds() {
        return bounds;
    }

    boolean isRectangle() {
        return rectangle;
    }

    /** To the edge; negative inside. */
    private double distance(double x, double y) {
        return distance.applyAsDouble(x, y);
    }
}
