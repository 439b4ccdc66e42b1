package dev.karakuri.animation.internal.graph.blend;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Where the clips of a blend space lie, and the cells between them: segments of a line, or triangles. Immutable. */
public final class BlendLayout {
    /** The three clips at each cell's corners. A segment names its second twice. */
    final int[][] cells;

    final boolean plane;

    private final double[] xs;
    private final double[] ys;
    private final double unitX;
    private final double unitY;

    private BlendLayout(double[] xs, double[] ys, double unitX, double unitY, int[][] cells, boolean plane) {
        this.xs = xs;
        this.ys = ys;
        this.unitX = unitX;
        this.unitY = unitY;
        this.cells = cells;
        this.plane = plane;
    }

    /** Clips at different places on a line. */
    public static BlendLayout line(double... places) {
        int[] order = IntStream.range(0, places.length)
                .boxed()
                .sorted(Comparator.comparingDouble(clip -> places[clip]))
                .mapToInt(clip -> clip)
                .toArray();
        int[][] cells = new int[Math.max(1, order.length - 1)][];
        for (int cell = 0; cell < cells.length; cell++) {
            int next = order[Math.min(cell + 1, order.length - 1)];
            cells[cell] = new int[] {order[cell], next, next};
        }
        return new BlendLayout(places, new double[places.length], 1, 1, cells, false);
    }

    /** Clips at different places on a plane. Axes that are not in the {@code sameUnit} each count by their extent. */
    public static BlendLayout plane(double[] placesX, double[] placesY, boolean sameUnit) {
        double unitX = sameUnit ? 1 : extent(placesX);
        double unitY = sameUnit ? 1 : extent(placesY);
        double[] xs = Arrays.stream(placesX).map(x -> x / unitX).toArray();
        double[] ys = Arrays.stream(placesY).map(y -> y / unitY).toArray();
        return new BlendLayout(xs, ys, unitX, unitY, new Triangulation(xs, ys).triangles(), true);
    }

    /** Whether a clip is at a corner of any cell. One that lies in line with all of its neighbours is not. */
    public boolean uses(int clip) {
        return Arrays.stream(cells).flatMapToInt(Arrays::stream).anyMatch(corner -> corner == clip);
    }

    /** Finds the cell and the weights for a point, or else for the nearest that a cell has. */
    void locate(double x, double y, Mix dest) {
        if (!plane) {
            int cell = 0;
            while (cell < cells.length - 1 && x > xs[cells[cell][1]]) {
                cell++;
            }
            double share = shareAlong(cells[cell][0], cells[cell][1], x, 0);
            dest.set(cell, 1 - share, share, 0);
        } else if (!locateInside(x / unitX, y / unitY, dest)) {
            locateNearest(x / unitX, y / unitY, dest);
        }
    }

    /** As {@link #locate}, but a point outside is first drawn in towards the origin, which keeps its direction. */
    void locateAlongRay(double x, double y, Mix dest) {
        if (locateInside(x, y, dest)) {
            return;
        }
        double furthest = 1e-9;
        boolean found = false;
        for (int cell = 0; cell < cells.length; cell++) {
            for (int corner = 0; corner < Mix.CORNERS; corner++) {
                int a = cells[cell][corner];
                int b = cells[cell][(corner + 1) % Mix.CORNERS];
                double across = x * (ys[b] - ys[a]) - y * (xs[b] - xs[a]);
                double reach = (xs[a] * ys[b] - ys[a] * xs[b]) / across;
                double share = (xs[a] * y - ys[a] * x) / across;
                if (share >= 0 && share <= 1 && reach > furthest && reach <= 1) {
                    furthest = reach;
                    found = true;
                    onEdge(cell, corner, share, dest);
                }
            }
        }
        if (!found) {
            locateNearest(x, y, dest);
        }
    }

    private boolean locateInside(double x, double y, Mix dest) {
        for (int cell = 0; cell < cells.length; cell++) {
            int[] corners = cells[cell];
            double first = area(corners[1], corners[2], x, y);
            double second = area(corners[2], corners[0], x, y);
            double third = area(corners[0], corners[1], x, y);
            if (first >= 0 && second >= 0 && third >= 0) {
                double sum = first + second + third;
                dest.set(cell, first / sum, second / sum, third / sum);
                return true;
            }
        }
        return false;
    }

    private void locateNearest(double x, double y, Mix dest) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int cell = 0; cell < cells.length; cell++) {
            for (int corner = 0; corner < Mix.CORNERS; corner++) {
                int a = cells[cell][corner];
                int b = cells[cell][(corner + 1) % Mix.CORNERS];
                double share = shareAlong(a, b, x, y);
                double gapX = xs[a] + share * (xs[b] - xs[a]) - x;
                double gapY = ys[a] + share * (ys[b] - ys[a]) - y;
                if (gapX * gapX + gapY * gapY < nearest) {
                    nearest = gapX * gapX + gapY * gapY;
                    onEdge(cell, corner, share, dest);
                }
            }
        }
    }

    private static void onEdge(int cell, int corner, double share, Mix dest) {
        dest.set(cell, 0, 0, 0);
        dest.weights[corner] = 1 - share;
        dest.weights[(corner + 1) % Mix.CORNERS] = share;
    }

    private double shareAlong(int a, int b, double x, double y) {
        double alongX = xs[b] - xs[a];
        double alongY = ys[b] - ys[a];
        double share = ((x - xs[a]) * alongX + (y - ys[a]) * alongY) / (alongX * alongX + alongY * alongY);
        return share > 0 ? Math.min(1, share) : 0;
    }

    private double area(int a, int b, double x, double y) {
        return (xs[a] - x) * (ys[b] - y) - (ys[a] - y) * (xs[b] - x);
    }

    private static double extent(double[] places) {
        double extent = Arrays.stream(places).max().orElse(0)
                - Arrays.stream(places).min().orElse(0);
        return extent > 0 ? extent : 1;
    }
}
