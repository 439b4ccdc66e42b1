package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Checks;
import java.util.Arrays;
import java.util.List;

/** A shape without holes. It keeps the name and the numbers that it was made from, so that it can be stored. */
public final class Primitive {
    private interface SignedDistance {
        /** Negative inside. Beyond {@code limit} either way, any value beyond it on that side will do. */
        double at(double x, double y, double limit);
    }

    public final String name;
    public final double[] numbers;

    final Box bounds;
    final List<Box> pieces;
    private final SignedDistance distance;

    private Primitive(String name, double[] numbers, Box bounds, SignedDistance distance) {
        this(name, numbers, bounds, List.of(bounds), distance);
    }

    private Primitive(String name, double[] numbers, Box bounds, List<Box> pieces, SignedDistance distance) {
        this.name = name;
        this.numbers = numbers;
        this.bounds = bounds;
        this.pieces = pieces;
        this.distance = distance;
    }

    public static Primitive rectangle(double minX, double minY, double maxX, double maxY) {
        double[] numbers = {minX, minY, maxX, maxY};
        return new Primitive("rectangle", numbers, Box.checked(minX, minY, maxX, maxY), (x, y, limit) -> {
            double dx = Math.max(minX - x, x - maxX);
            double dy = Math.max(minY - y, y - maxY);
            return dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
        });
    }

    public static Primitive circle(double centreX, double centreY, double radius) {
        Checks.positive("radius", radius);
        return new Primitive(
                "circle",
                new double[] {centreX, centreY, radius},
                Box.checked(centreX - radius, centreY - radius, centreX + radius, centreY + radius),
                (x, y, limit) -> Math.sqrt((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY)) - radius);
    }

    public static Primitive polygon(double[] points) {
        Polyline line = new Polyline(points, true);
        return new Primitive(
                "polygon",
                points.clone(),
                line.bounds(0),
                (x, y, limit) -> line.encloses(x, y) ? -line.distance(x, y, limit) : line.distance(x, y, limit));
    }

    public static Primitive path(double width, double[] points) {
        double half = Checks.positive("width", width) / 2;
        Polyline line = new Polyline(points, false);
        double[] numbers = new double[1 + points.length];
        numbers[0] = width;
        System.arraycopy(points, 0, numbers, 1, points.length);
        return new Primitive(
                "path",
                numbers,
                line.bounds(half),
                line.pieces(half),
                (x, y, limit) -> line.distance(x, y, limit + half) - half);
    }

    /** The one that has this name and these numbers. */
    public static Primitive of(String name, double[] numbers) {
        int count = numbers.length;
        if (name.equals("rectangle") && count == 4) {
            return rectangle(numbers[0], numbers[1], numbers[2], numbers[3]);
        } else if (name.equals("circle") && count == 3) {
            return circle(numbers[0], numbers[1], numbers[2]);
        } else if (name.equals("polygon")) {
            return polygon(numbers);
        } else if (name.equals("path") && count > 0) {
            return path(numbers[0], Arrays.copyOfRange(numbers, 1, count));
        }
        throw new IllegalArgumentException("the shape is \"" + name + "\" with " + count
                + " numbers; need a rectangle with 4, a circle with 3, a polygon or a path");
    }

    double distance(double x, double y, double limit) {
        return distance.at(x, y, limit);
    }
}
