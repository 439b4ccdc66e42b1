package dev.karakuri.content.internal.cat;

import dev.karakuri.content.internal.cat.Patch.Triangle;
import java.util.ArrayList;
import java.util.List;

/**
 * A closed mesh on a mirror-symmetric solid, by surface nets (Gibson, 1998): a point in each grid cell that the surface
 * crosses and a quad across each grid edge that it crosses, then relaxed so that the quads are even.
 */
final class Net {
    private static final int RELAXATIONS = 3;

    final List<Vec> points = new ArrayList<>();
    final List<Triangle> triangles = new ArrayList<>();

    /** Four indices into {@link #points} for each quad, in order around it. */
    final List<int[]> quads = new ArrayList<>();

    private final Solid solid;
    private final double cell;
    private final Vec origin;
    private final int[] size;
    private final int[] stride;

    /** {@code extent} is as {@link Anatomy#EXTENT}. Cells straddle x = 0, so a row of points lies on it. */
    Net(Solid solid, Vec extent, double cell) {
        this.solid = solid;
        this.cell = cell;
        int halfWidth = (int) (extent.x() / cell) + 3;
        size = new int[] {2 * halfWidth, (int) (extent.y() / cell) + 4, (int) (2 * extent.z() / cell) + 4};
        stride = new int[] {1, size[0], size[0] * size[1]};
        origin = new Vec((0.5 - halfWidth) * cell, -1.5 * cell, -extent.z() - cell);
        connect(sample());
        for (int round = 0; round < RELAXATIONS; round++) {
            relax();
        }
        quads.forEach(this::split);
    }

    private double[] sample() {
        double[] distances = new double[stride[2] * size[2]];
        for (int row = 0; row < distances.length; row += size[0]) {
            double distance = 0;
            for (int x = size[0] / 2; x < size[0]; x++) {
                // Far outside only the sign matters, and it cannot change within half the last distance.
                distance = distance > 5 * cell ? distance - 2 * cell : solid.distance(corner(row + x));
                distances[row + x] = distance;
                distances[row + size[0] - 1 - x] = distance;
            }
        }
        return distances;
    }

    private Vec corner(int index) {
        int x = index % size[0];
        int y = index / stride[1] % size[1];
        int z = index / stride[2];
        return origin.plus(x * cell, y * cell, z * cell);
    }

    private void connect(double[] distances) {
        int[] pointOfCell = new int[distances.length];
        for (int index = 0; index < distances.length - stride[2]; index++) {
            for (int axis = 0; axis < 3; axis++) {
                boolean inside = distances[index] < 0;
                if (inside != (distances[index + stride[axis]] < 0)) {
                    int first = stride[(axis + (inside ? 1 : 2)) % 3];
                    int second = stride[(axis + (inside ? 2 : 1)) % 3];
                    int[] quad = {index - first - second, index - second, index, index - first};
                    for (int i = 0; i < 4; i++) {
                        if (pointOfCell[quad[i]] == 0) {
                            points.add(onSurface(corner(quad[i]).plus(cell / 2, cell / 2, cell / 2)));
                            pointOfCell[quad[i]] = points.size();
                        }
                        quad[i] = pointOfCell[quad[i]] - 1;
                    }
                    quads.add(quad);
                }
            }
        }
    }

    private void relax() {
        Vec[] sums = points.toArray(new Vec[0]);
        int[] neighbours = new int[sums.length];
        for (int[] quad : quads) {
            for (int i = 0; i < 4; i++) {
                sums[quad[i]] = sums[quad[i]].plus(points.get(quad[(i + 1) % 4]));
                neighbours[quad[i]]++;
            }
        }
        for (int i = 0; i < sums.length; i++) {
            points.set(i, onSurface(sums[i].times(1.0 / (neighbours[i] + 1))));
        }
    }

    private Vec onSurface(Vec point) {
        return point.plus(solid.normal(point, 0.01), -solid.distance(point));
    }

    /** Along the shorter diagonal. */
    private void split(int[] quad) {
        double even = points.get(quad[0]).distance(points.get(quad[2]));
        double odd = points.get(quad[1]).distance(points.get(quad[3]));
        int start = even <= odd ? 0 : 1;
        triangles.add(new Triangle(quad[start], quad[start + 1], quad[start + 2]));
        triangles.add(new Triangle(quad[start], quad[start + 2], quad[(start + 3) % 4]));
    }
}
