package dev.karakuri.collision.internal.polygons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Cuts what {@link SimpleOutlines} enclose into convex polygons, holes and all. A level line sweeps down from corner to
 * corner. Between two edges it draws out a polygon, which goes on past a corner for as long as it stays convex and small.
 */
public final class ConvexDecomposition {
    /** Box2D's limit. */
    private static final int MOST_CORNERS = 8;

    private final double closest;
    private final List<double[]> polygons = new ArrayList<>();

    /** An edge that is not level, from its top down. */
    private record Edge(int topX, int top, int bottomX, int bottom) {
        double xAt(double y) {
            return y == bottom ? bottomX : topX + slope() * (y - top);
        }

        double slope() {
            return (double) (bottomX - topX) / (bottom - top);
        }
    }

    /** A polygon that is being drawn out: the x and y of its corners so far on each side, and the edges that go on. */
    private static final class Strip {
        final List<double[]> lefts = new ArrayList<>();
        final List<double[]> rights = new ArrayList<>();
        Edge left;
        Edge right;

        Strip(Edge left, Edge right, int y) {
            this.left = left;
            this.right = right;
            addBothCorners(y);
        }

        void addBothCorners(int y) {
            lefts.add(new double[] {left.xAt(y), y});
            rights.add(new double[] {right.xAt(y), y});
        }

        /** Goes on along two edges that start where it ends, if it can. */
        boolean follow(Edge nextLeft, Edge nextRight, int y) {
            boolean turnsLeft = nextLeft.slope() != left.slope();
            boolean turnsRight = nextRight.slope() != right.slope();
            int corners = lefts.size() + rights.size() + 2 + (turnsLeft ? 1 : 0) + (turnsRight ? 1 : 0);
            if (nextRight.xAt(y) != right.xAt(y)
                    || nextLeft.slope() < left.slope()
                    || nextRight.slope() > right.slope()
                    || corners > MOST_CORNERS) {
                return false;
            }
            if (turnsLeft) {
                lefts.add(new double[] {left.xAt(y), y});
            }
            if (turnsRight) {
                rights.add(new double[] {right.xAt(y), y});
            }
            left = nextLeft;
            right = nextRight;
            return true;
        }
    }

    private ConvexDecomposition(double closest) {
        this.closest = closest;
    }

    /**
     * Polygons of x, y pairs, wound like the outer loops.
     *
     * @param closest a corner nearer than this to the one before is left out, and so is a sliver that then has no area
     */
    public static List<double[]> of(List<int[]> loops, double closest) {
        List<Edge> edges = new ArrayList<>();
        TreeSet<Integer> levels = new TreeSet<>();
        for (int[] loop : loops) {
            for (int at = 0; at < loop.length; at += 2) {
                int next = (at + 2) % loop.length;
                int upper = loop[at + 1] < loop[next + 1] ? at : next;
                int lower = at + next - upper;
                levels.add(loop[at + 1]);
                if (loop[at + 1] != loop[next + 1]) {
                    edges.add(new Edge(loop[upper], loop[upper + 1], loop[lower], loop[lower + 1]));
                }
            }
        }
        edges.sort(Comparator.comparingInt(edge -> -edge.top()));
        ConvexDecomposition sweep = new ConvexDecomposition(closest);
        List<Edge> crossing = new ArrayList<>();
        List<Strip> strips = new ArrayList<>();
        for (int y : levels) {
            crossing.removeIf(edge -> edge.bottom() == y);
            while (!edges.isEmpty() && edges.get(edges.size() - 1).top() == y) {
                crossing.add(edges.remove(edges.size() - 1));
            }
            crossing.sort(Comparator.comparingDouble(edge -> edge.xAt(y + 0.5)));
            strips = sweep.pass(y, strips, crossing);
        }
        return sweep.polygons;
    }

    /** Takes the strips above a level and the edges below it, in pairs, and returns the strips below it. */
    private List<Strip> pass(int y, List<Strip> above, List<Edge> crossing) {
        Map<Double, Strip> byLeftEnd = new HashMap<>();
        above.forEach(strip -> byLeftEnd.put(strip.left.xAt(y), strip));
        List<Strip> below = new ArrayList<>();
        for (int i = 0; i < crossing.size(); i += 2) {
            Edge left = crossing.get(i);
            Edge right = crossing.get(i + 1);
            Strip strip = byLeftEnd.get(left.xAt(y));
            if (strip != null && strip.follow(left, right, y)) {
                byLeftEnd.remove(left.xAt(y));
                below.add(strip);
            } else {
                below.add(new Strip(left, right, y));
            }
        }
        for (Strip strip : above) {
            if (byLeftEnd.containsKey(strip.left.xAt(y))) {
                close(strip, y);
            }
        }
        return below;
    }

    private void close(Strip strip, int y) {
        strip.addBothCorners(y);
        List<double[]> corners = new ArrayList<>();
        int count = strip.rights.size() + strip.lefts.size();
        for (int i = 0; i < count; i++) {
            double[] corner = i < strip.rights.size() ? strip.rights.get(i) : strip.lefts.get(count - 1 - i);
            if (corners.stream().allMatch(other -> Math.hypot(other[0] - corner[0], other[1] - corner[1]) >= closest)) {
                corners.add(corner);
            }
        }
        double[] polygon = new double[2 * corners.size()];
        double area = 0;
        for (int i = 0; i < corners.size(); i++) {
            double[] corner = corners.get(i);
            double[] next = corners.get((i + 1) % corners.size());
            area += (corner[0] + next[0]) * (next[1] - corner[1]) / 2;
            polygon[2 * i] = corner[0];
            polygon[2 * i + 1] = corner[1];
        }
        if (area >= closest * closest / 4) {
            polygons.add(polygon);
        }
    }
}
