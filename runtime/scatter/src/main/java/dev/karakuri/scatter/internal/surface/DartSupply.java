package dev.karakuri.scatter.internal.surface;

import dev.karakuri.scatter.internal.math.SplitMix;
import java.util.Arrays;

/**
 * Random points of a mesh, less those that are surely blocked. On a crowded surface hundreds of darts miss for each that
 * lands, and each would wait for memory. So darts are tried in batches, in the order of the surface, where one after
 * another meets the same spheres; those that pass are then dealt at random.
 */
final class DartSupply {
    private final MeshSampler mesh;
    private final SphereHash placed;
    private final SplitMix random;

    /** Two numbers for each dart, as {@link MeshSampler#pick} takes them. */
    private double[] darts = new double[64];

    private int left;
    private int batch;
    private double leastRadius;
    private double leastGap;

    /** How many darts of its batch each that passed stands for. */
    private double weight;

    DartSupply(MeshSampler mesh, SphereHash placed, SplitMix random) {
        this.mesh = mesh;
        this.placed = placed;
        this.random = random;
    }

    /** Starts afresh with batches of about this many darts, for discs with at least this radius and gap. */
    void restart(int batch, double leastRadius, double leastGap) {
        this.batch = batch;
        this.leastRadius = leastRadius;
        this.leastGap = leastGap;
        left = 0;
    }

    /** Has the mesh pick the next dart, and returns how many throws that took, or minus that if a whole batch missed. */
    double next() {
        if (left == 0) {
            int thrown = sweep();
            if (left == 0) {
                return -thrown;
            }
            weight = (double) thrown / left;
        }
        int at = 2 * random.below(left--);
        mesh.pick(darts[at], darts[at + 1]);
        darts[at] = darts[2 * left];
        darts[at + 1] = darts[2 * left + 1];
        return weight;
    }

    /** Throws one dart into each cell of a grid over the area, with few columns where the triangles are many. */
    private int sweep() {
        int columns = Math.max(1, (int) Math.sqrt((double) batch / mesh.triangles()));
        int rows = batch / columns;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                double share = (row + random.next()) / rows;
                double across = (column + random.next()) / columns;
                mesh.pick(share, across);
                if (placed.isFree(mesh.point, leastRadius, leastGap)) {
                    keep(share, across);
                }
            }
        }
        return rows * columns;
    }

    private void keep(double share, double across) {
        if (2 * left == darts.length) {
            darts = Arrays.copyOf(darts, 4 * left);
        }
        darts[2 * left] = share;
        darts[2 * left++ + 1] = across;
    }
}
