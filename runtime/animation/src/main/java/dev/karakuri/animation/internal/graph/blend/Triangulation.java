package dev.karakuri.animation.internal.graph.blend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The greedy triangulation of a few points: the shortest edges that cross no shorter one. Unlike Delaunay's it needs no
 * care for points on one circle, which is where the clips of a blend space usually lie.
 */
final class Triangulation {
    /** An edge is left out if a point lies within this share of its length, so that there are no slivers. */
    private static final double GRAZING = 0.02;

    private final double[] xs;
    private final double[] ys;

    private record Edge(int from, int to, double squaredLength) {}

    Triangulation(double[] xs, double[] ys) {
        this.xs = xs;
        this.ys = ys;
    }

    /** The corners of each triangle, anticlockwise; none if the points lie on one line. */
    int[][] triangles() {
        boolean[][] joined = joinPoints();
        List<int[]> triangles = new ArrayList<>();
        for (int a = 0; a < xs.length; a++) {
            for (int b = a + 1; b < xs.length; b++) {
                for (int c = a + 1; c < xs.length && joined[a][b]; c++) {
                    if (joined[b][c] && joined[a][c] && area(a, b, c) > 0 && isEmpty(a, b, c)) {
                        triangles.add(new int[] {a, b, c});
                    }
                }
            }
        }
        return triangles.toArray(new int[0][]);
    }

    private boolean[][] joinPoints() {
        List<Edge> candidates = new ArrayList<>();
        for (int a = 0; a < xs.length; a++) {
            for (int b = a + 1; b < xs.length; b++) {
                candidates.add(new Edge(a, b, along(a, b, b)));
            }
        }
        candidates.sort(Comparator.comparingDouble(Edge::squaredLength));
        List<Edge> kept = new ArrayList<>();
        boolean[][] joined = new boolean[xs.length][xs.length];
        for (Edge edge : candidates) {
            if (!grazes(edge) && kept.stream().noneMatch(other -> straddles(edge, other) && straddles(other, edge))) {
                kept.add(edge);
                joined[edge.from][edge.to] = true;
                joined[edge.to][edge.from] = true;
            }
        }
        return joined;
    }

    private boolean grazes(Edge edge) {
        for (int point = 0; point < xs.length; point++) {
            double along = along(edge.from, edge.to, point);
            if (along > 0
                    && along < edge.squaredLength
                    && Math.abs(area(edge.from, edge.to, point)) < GRAZING * edge.squaredLength) {
                return true;
            }
        }
        return false;
    }

    private boolean straddles(Edge edge, Edge line) {
        return area(line.from, line.to, edge.from) * area(line.from, line.to, edge.to) < 0;
    }

    private boolean isEmpty(int a, int b, int c) {
        for (int point = 0; point < xs.length; point++) {
            if (area(a, b, point) > 0 && area(b, c, point) > 0 && area(c, a, point) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Twice the signed area. */
    private double area(int a, int b, int c) {
        return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
    }

    private double along(int a, int b, int c) {
        return (xs[b] - xs[a]) * (xs[c] - xs[a]) + (ys[b] - ys[a]) * (ys[c] - ys[a]);
    }
}
