package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.ground.Primitive;
import dev.karakuri.scatter.internal.ground.Shape;

/** A piece of ground to fill or to keep out of, in world units. Immutable. */
public final class Area {
    final Shape shape;

    private Area(Shape shape) {
        this.shape = shape;
    }

    /** The rectangle between two corners, which must not be empty. */
    public static Area rectangle(double minX, double minY, double maxX, double maxY) {
        return new Area(new Shape(Primitive.rectangle(minX, minY, maxX, maxY)));
    }

    /** The inside of a circle. */
    public static Area circle(double centreX, double centreY, double radius) {
        return new Area(new Shape(Primitive.circle(centreX, centreY, radius)));
    }

    /**
     * The inside of a polygon, convex or not, by the even-odd rule.
     *
     * @param points x and y of three or more corners, in either direction; copied
     */
    public static Area polygon(double... points) {
        return new Area(new Shape(Primitive.polygon(points)));
    }

    /**
     * The ground within half of {@code width} of a line.
     *
     * @param points x and y of two or more points along its middle; copied
     */
    public static Area path(double width, double... points) {
        return new Area(new Shape(Primitive.path(width, points)));
    }

    /** This area with a hole in it. It may have any number, and only those near a disc cost anything. */
    public Area minus(Area hole) {
        return new Area(shape.minus(hole.shape));
    }

    /** Whether a disc lies wholly inside. */
    public boolean contains(double x, double y, double radius) {
        return shape.contains(x, y, radius);
    }

    /** Whether any of a disc lies inside. Beside a corner that a hole cuts, a near miss may count too. */
    public boolean touches(double x, double y, double radius) {
        return shape.blocks(x, y, radius);
    }

    /** The least x of its bounding box. */
    public double minX() {
        return shape.bounds().minX();
    }

    /** The least y of its bounding box. */
    public double minY() {
        return shape.bounds().minY();
    }

    /** The greatest x of its bounding box. */
    public double maxX() {
        return shape.bounds().maxX();
    }

    /** The greatest y of its bounding box. */
    public double maxY() {
        return shape.bounds().maxY();
    }
}
