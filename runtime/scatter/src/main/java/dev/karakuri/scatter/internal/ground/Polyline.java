package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Checks;
import java.util.ArrayList;
import java.util.List;

/**
 * A line through points, open or closed. Its segments sit in a tree of boxes, halved in their own order, so a
 * coastline of thousands of points costs little more than a triangle.
 */
final class Polyline {
    private static final int LEAF = 8;
    private static final int MOST_PIECES = 16;
    /** A piece is at least this many margins long; a shorter one would save little ground. */
    private static final int SHORTEST_PIECE = 32;

    private final double[] xs;
    private final double[] ys;
    private final int segments;
    /** Node n has the children 2n and 2n + 1. */
    private final Box[] boxes;

    Polyline(double[] points, boolean closed) {
        int count = points.length / 2;
        int least = closed ? 3 : 2;
        if (points.length % 2 != 0 || count < least) {
            throw new IllegalArgumentException(
                    "there are " + points.length + " coordinates; need x and y of " + least + " points or more");
        }
        segments = closed ? count : count - 1;
        xs = new double[segments + 1];
        ys = new double[segments + 1];
        for (int i = 0; i <= segments; i++) {
            xs[i] = Checks.finite("a point's x", points[2 * (i % count)]);
            ys[i] = Checks.finite("a point's y", points[2 * (i % count) + 1]);
        }
        boxes = new Box[4 * (segments / LEAF + 1)];
        enclose(1, 0, segments);
    }

    Box bounds(double margin) {
        Box box = boxes[1].grown(margin);
        return Box.checked(box.minX(), box.minY(), box.maxX(), box.maxY());
    }

    /** Boxes around stretches of equal length, which together hold all that lies within {@code margin} of the line. */
    List<Box> pieces(double margin) {
        double length = 0;
        for (int i = 0; i < segments; i++) {
            length += length(i);
        }
        double step = Math.max(length / MOST_PIECES, SHORTEST_PIECE * margin);
        if (!(Math.min(boxes[1].width(), boxes[1].height()) > step)) {
            return List.of(bounds(margin));
        }
        // A point between two corners is rounded, and so lies a little off the line.
        double reach = margin + 4 * Math.ulp(boxes[1].farthest());
        List<Box> pieces = new ArrayList<>();
        Box piece = Box.around(xs[0], ys[0], reach);
        double toCut = step;
        for (int i = 0; i < segments; i++) {
            for (; toCut < length(i); toCut += step) {
                double share = toCut / length(i);
                Box cut = Box.around(xs[i] + share * (xs[i + 1] - xs[i]), ys[i] + share * (ys[i + 1] - ys[i]), reach);
                pieces.add(piece.union(cut));
                piece = cut;
            }
            toCut -= length(i);
            piece = piece.union(Box.around(xs[i + 1], ys[i + 1], reach));
        }
        pieces.add(piece);
        return pieces;
    }

    private double length(int segment) {
        return Math.hypot(xs[segment + 1] - xs[segment], ys[segment + 1] - ys[segment]);
    }

    /** The distance to the line, or some value above {@code limit} if it is farther than that. */
    double distance(double x, double y, double limit) {
        return Math.sqrt(nearest(1, 0, segments, x, y, limit * limit * (1 + 1e-9) + Double.MIN_NORMAL));
    }

    boolean encloses(double x, double y) {
        return crossesOddly(1, 0, segments, x, y);
    }

    private void enclose(int node, int from, int to) {
        double minX = xs[to];
        double minY = ys[to];
        double maxX = minX;
        double maxY = minY;
        for (int i = from; i < to; i++) {
            minX = Math.min(minX, xs[i]);
            minY = Math.min(minY, ys[i]);
            maxX = Math.max(maxX, xs[i]);
            maxY = Math.max(maxY, ys[i]);
        }
        boxes[node] = new Box(minX, minY, maxX, maxY);
        if (to - from > LEAF) {
            int middle = (from + to) >>> 1;
            enclose(2 * node, from, middle);
            enclose(2 * node + 1, middle, to);
        }
    }

    /** The least of {@code limit} and the squared distances to a node's segments. */
    private double nearest(int node, int from, int to, double x, double y, double limit) {
        if (toBox(node, x, y) >= limit) {
            return limit;
        }
        if (to - from <= LEAF) {
            double best = limit;
            for (int i = from; i < to; i++) {
                best = Math.min(best, toSegment(i, x, y));
            }
            return best;
        }
        int middle = (from + to) >>> 1;
        int left = 2 * node;
        return toBox(left, x, y) < toBox(left + 1, x, y)
                ? nearest(left + 1, middle, to, x, y, nearest(left, from, middle, x, y, limit))
                : nearest(left, from, middle, x, y, nearest(left + 1, middle, to, x, y, limit));
    }

    private double toBox(int node, double x, double y) {
        Box box = boxes[node];
        double dx = Math.max(0, Math.max(box.minX() - x, x - box.maxX()));
        double dy = Math.max(0, Math.max(box.minY() - y, y - box.maxY()));
        return dx * dx + dy * dy;
    }

    private double toSegment(int i, double x, double y) {
        return squaredToSegment(x - xs[i], y - ys[i], xs[i + 1] - xs[i], ys[i + 1] - ys[i]);
    }

    /** The squared distance from a point to the segment from the origin to another. */
    static double squaredToSegment(double x, double y, double alongX, double alongY) {
        double length = alongX * alongX + alongY * alongY;
        double share = length == 0 ? 0 : (x * alongX + y * alongY) / length;
        share = Math.max(0, Math.min(1, share));
        double dx = x - share * alongX;
        double dy = y - share * alongY;
        return dx * dx + dy * dy;
    }

    /** Whether a ray towards +x crosses a node's segments an odd number of times. */
    private boolean crossesOddly(int node, int from, int to, double x, double y) {
        Box box = boxes[node];
        if (y < box.minY() || y >= box.maxY() || x > box.maxX()) {
            return false;
        }
        if (to - from > LEAF) {
            int middle = (from + to) >>> 1;
            return crossesOddly(2 * node, from, middle, x, y) ^ crossesOddly(2 * node + 1, middle, to, x, y);
        }
        boolean odd = false;
        for (int i = from; i < to; i++) {
            if ((ys[i] > y) != (ys[i + 1] > y)) {
                odd ^= x - xs[i] < (y - ys[i]) / (ys[i + 1] - ys[i]) * (xs[i + 1] - xs[i]);
            }
        }
        return odd;
    }
}
