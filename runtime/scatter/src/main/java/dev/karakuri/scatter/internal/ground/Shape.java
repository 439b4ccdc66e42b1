package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.RTree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A primitive less any number of other shapes, as a signed distance. Immutable.
 *
 * <p>Holes lie in a tree, so only near ones are asked. The most deeply nested hole stays out of it and is followed in a
 * loop, so the stack grows with the logarithm of the number of shapes, however they were combined.
 */
public final class Shape implements Barrier {
    /** The holes in the order in which they were cut, last first. */
    private record Cut(Shape hole, @Nullable Cut earlier) {}

    private final Primitive outline;
    private final RTree<Shape> holes;
    private final @Nullable Shape deepest;
    private final @Nullable Cut cuts;
    /** How many shapes it is made of. */
    private final double weight;

    public Shape(Primitive outline) {
        this(outline, RTree.empty(), null, null, 1);
    }

    private Shape(Primitive outline, RTree<Shape> holes, @Nullable Shape deepest, @Nullable Cut cuts, double weight) {
        this.outline = outline;
        this.holes = holes;
        this.deepest = deepest;
        this.cuts = cuts;
        this.weight = weight;
    }

    public Shape minus(Shape hole) {
        Cut more = new Cut(hole, cuts);
        if (deepest == null) {
            return new Shape(outline, holes, hole, more, weight + hole.weight);
        }
        Shape heavy = hole.weight > deepest.weight ? hole : deepest;
        Shape light = hole.weight > deepest.weight ? deepest : hole;
        return new Shape(outline, holes.plus(light.pieces(), light), heavy, more, weight + hole.weight);
    }

    public Primitive outline() {
        return outline;
    }

    public List<Shape> holesLastFirst() {
        List<Shape> list = new ArrayList<>();
        for (Cut cut = cuts; cut != null; cut = cut.earlier) {
            list.add(cut.hole);
        }
        return list;
    }

    public boolean isRectangle() {
        return deepest == null && outline.name.equals("rectangle");
    }

    @Override
    public Box bounds() {
        return outline.bounds;
    }

    /** Only a shape without holes has several, since its holes would be asked again for each. */
    @Override
    public List<Box> pieces() {
        return deepest == null ? outline.pieces : List.of(outline.bounds);
    }

    public boolean contains(double x, double y, double radius) {
        if (deepest == null) {
            return outline.distance(x, y, Math.abs(radius)) <= -radius;
        }
        return distance(x, y, -radius, Math.nextUp(-radius)) <= -radius;
    }

    @Override
    public boolean blocks(double x, double y, double radius) {
        Box bounds = outline.bounds;
        return x + radius > bounds.minX()
                && x - radius < bounds.maxX()
                && y + radius > bounds.minY()
                && y - radius < bounds.maxY()
                && distance(x, y, Math.nextDown(radius), radius) < radius;
    }

    @Override
    public boolean covers(double minX, double minY, double maxX, double maxY) {
        return contains((minX + maxX) / 2, (minY + maxY) / 2, radiusAround(minX, minY, maxX, maxY));
    }

    /** True only if no point of a box lies inside. */
    public boolean misses(double minX, double minY, double maxX, double maxY) {
        double radius = radiusAround(minX, minY, maxX, maxY);
        return distance((minX + maxX) / 2, (minY + maxY) / 2, 0, radius) >= radius;
    }

    /** A little more than half of a box's diagonal. */
    static double radiusAround(double minX, double minY, double maxX, double maxY) {
        return 0.51 * Math.sqrt((maxX - minX) * (maxX - minX) + (maxY - minY) * (maxY - minY));
    }

    /** To the edge, negative inside, and held between two values: the narrower they are, the less is searched. */
    public double distance(double x, double y, double least, double most) {
        double low = least;
        double high = most;
        double sign = 1;
        for (Shape shape = this; ; ) {
            low = Math.max(low, shape.outline.distance(x, y, Math.max(Math.abs(low), Math.abs(high))));
            low = raise(shape.holes, x, y, low, high);
            if (!(low < high) || shape.deepest == null) {
                return sign * Math.min(low, high);
            }
            // The distance is the greater of what was found and the negated distance to the hole.
            double found = low;
            low = -high;
            high = -found;
            sign = -sign;
            shape = shape.deepest;
        }
    }

    /** The greatest of {@code least} and the negated distances to a node's holes. */
    private static double raise(RTree<Shape> node, double x, double y, double least, double most) {
        Shape hole = node.item();
        if (hole != null) {
            return -hole.distance(x, y, -most, -least);
        }
        double low = least;
        for (int i = 0; i < node.size() && low < most; i++) {
            if (node.child(i).isNear(x, y, Math.max(0, -low))) {
                low = raise(node.child(i), x, y, low, most);
            }
        }
        return low;
    }
}
