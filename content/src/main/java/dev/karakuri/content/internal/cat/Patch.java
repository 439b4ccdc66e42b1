package dev.karakuri.content.internal.cat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A piece of the mesh in one material. A triangle a, b, c faces along (b - a) × (c - a). */
record Patch(Coat coat, List<Vertex> vertices, List<Triangle> triangles) {
    private static final double TINY_STEP = 1e-3;

    /** {@code edge} scales the width of the outline. */
    record Vertex(Vec position, Vec normal, double u, double v, Weights weights, double edge) {
        Vertex withNormal(Vec newNormal) {
            return new Vertex(position, newNormal, u, v, weights, edge);
        }

        Vertex withUv(double newU, double newV) {
            return new Vertex(position, normal, newU, newV, weights, edge);
        }

        Vertex withEdge(double newEdge) {
            return new Vertex(position, normal, u, v, weights, newEdge);
        }

        Vertex mirrored() {
            return new Vertex(position.mirrored(), normal.mirrored(), u, v, weights.mirrored(), edge);
        }
    }

    record Triangle(int a, int b, int c) {}

    /** A value for each point of the unit square. */
    @FunctionalInterface
    interface Chart<T> {
        T at(double u, double v);
    }

    /** A sheet of quads, which faces along the cross product of its u and v directions. */
    static Patch grid(Coat coat, int columns, int rows, Chart<Vertex> chart) {
        List<Vertex> vertices = new ArrayList<>();
        List<Triangle> triangles = new ArrayList<>();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                vertices.add(chart.at((double) column / columns, (double) row / rows));
                if (row > 0 && column > 0) {
                    int last = vertices.size() - 1;
                    int above = last - columns - 1;
                    triangles.add(new Triangle(above - 1, above, last));
                    triangles.add(new Triangle(above - 1, last, last - 1));
                }
            }
        }
        return new Patch(coat, vertices, triangles);
    }

    /** A {@link #grid} with the normals of its shape, which may close to a point at v = 0 and at v = 1. */
    static Patch surface(Coat coat, int columns, int rows, Chart<Vec> shape, Chart<Weights> weights) {
        return grid(coat, columns, rows, (u, v) -> {
                    double inner = Curves.clamp(v, 2 * TINY_STEP, 1 - 2 * TINY_STEP);
                    Vec alongU = shape.at(u + TINY_STEP, inner).minus(shape.at(u - TINY_STEP, inner));
                    Vec alongV = shape.at(u, inner + TINY_STEP).minus(shape.at(u, inner - TINY_STEP));
                    return new Vertex(shape.at(u, v), alongU.cross(alongV).unit(), u, v, weights.at(u, v), 1);
                })
                .withoutSlivers();
    }

    /** Without the triangles that have no area, as those at a pole have not. */
    Patch withoutSlivers() {
        List<Triangle> kept = new ArrayList<>();
        for (Triangle triangle : triangles) {
            Vec a = vertices.get(triangle.a()).position();
            Vec b = vertices.get(triangle.b()).position();
            Vec c = vertices.get(triangle.c()).position();
            if (b.minus(a).cross(c.minus(a)).length() > 1e-7) {
                kept.add(triangle);
            }
        }
        return new Patch(coat, vertices, kept);
    }

    Patch map(UnaryOperator<Vertex> change) {
        return new Patch(coat, vertices.stream().map(change).toList(), triangles);
    }

    Patch mirrored() {
        List<Triangle> turned =
                triangles.stream().map(t -> new Triangle(t.a(), t.c(), t.b())).toList();
        return new Patch(coat, map(Vertex::mirrored).vertices(), turned);
    }

    /** The patches, and then their mirror images. */
    static List<Patch> paired(List<Patch> left) {
        List<Patch> both = new ArrayList<>(left);
        left.forEach(patch -> both.add(patch.mirrored()));
        return both;
    }
}
