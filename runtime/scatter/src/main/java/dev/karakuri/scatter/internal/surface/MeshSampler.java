package dev.karakuri.scatter.internal.surface;

import dev.karakuri.scatter.internal.math.Checks;
import dev.karakuri.scatter.internal.math.SortedSearch;

/** Picks points of a triangle mesh, evenly by area. For one thread. */
public final class MeshSampler {
    // The point that was picked, its triangle's unit normal, and the weights of that triangle's second and third
    // corner.
    final double[] point = new double[3];
    final double[] normal = new double[3];
    int triangle;
    double second;
    double third;

    private final float[] positions;
    private final int[] indices;
    /** The area of the triangles before each. */
    private final double[] before;

    /** Copies the arrays. */
    public MeshSampler(float[] positions, int[] indices) {
        if (positions.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("there are " + positions.length + " coordinates and " + indices.length
                    + " indices; need three for each vertex and for each triangle");
        }
        this.positions = positions.clone();
        this.indices = indices.clone();
        for (float coordinate : this.positions) {
            Checks.finite("a vertex's coordinate", coordinate);
        }
        for (int index : this.indices) {
            if (index < 0 || index >= positions.length / 3) {
                throw new IllegalArgumentException(
                        "an index is " + index + "; need 0 to " + (positions.length / 3 - 1));
            }
        }
        before = new double[indices.length / 3 + 1];
        for (triangle = 0; triangle < before.length - 1; triangle++) {
            before[triangle + 1] = before[triangle] + findNormal() / 2;
        }
    }

    public double area() {
        return before[before.length - 1];
    }

    int triangles() {
        return before.length - 1;
    }

    /** Picks the point at {@code share} of the way through the area and {@code across} its triangle, both in [0, 1). */
    void pick(double share, double across) {
        double wanted = Math.min(share * area(), Math.nextDown(area()));
        if (!(triangle < triangles() && before[triangle] <= wanted && wanted < before[triangle + 1])) {
            triangle = SortedSearch.lastAtMost(before, 0, triangles(), wanted);
        }
        double out = Math.sqrt((wanted - before[triangle]) / (before[triangle + 1] - before[triangle]));
        second = out * (1 - across);
        third = out * across;
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = positions[3 * indices[3 * triangle] + axis] + second * edge(1, axis) + third * edge(2, axis);
        }
    }

    /** Sets the normal, and returns twice the triangle's area. */
    double findNormal() {
        double x = edge(1, 1) * edge(2, 2) - edge(1, 2) * edge(2, 1);
        double y = edge(1, 2) * edge(2, 0) - edge(1, 0) * edge(2, 2);
        double z = edge(1, 0) * edge(2, 1) - edge(1, 1) * edge(2, 0);
        double length = Math.sqrt(x * x + y * y + z * z);
        normal[0] = x / length;
        normal[1] = y / length;
        normal[2] = z / length;
        return length;
    }

    private double edge(int corner, int axis) {
        return (double) positions[3 * indices[3 * triangle + corner] + axis]
                - positions[3 * indices[3 * triangle] + axis];
    }
}
