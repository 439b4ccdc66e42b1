package dev.karakuri.scatter.internal.ground;

/** Picks the ground whose signed distance from a shape lies in a range. */
public record DistanceMap(Shape shape, SoftRange range) implements ScalarMap {
    @Override
    public double at(double x, double y) {
        double horizon = range.horizon();
        return range.weight(shape.distance(x, y, -horizon, horizon));
    }

    @Override
    public boolean isZeroIn(double minX, double minY, double maxX, double maxY) {
        double radius = Shape.radiusAround(minX, minY, maxX, maxY);
        double horizon = range.horizon() + radius;
        double distance = shape.distance((minX + maxX) / 2, (minY + maxY) / 2, -horizon, horizon);
        return distance + radius < range.least() || distance - radius > range.most();
    }
}
