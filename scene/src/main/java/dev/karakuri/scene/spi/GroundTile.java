package dev.karakuri.scene.spi;

/**
 * The mesh of one square of ground. Every tile has the same number of cells, whatever its size, and a skirt that
 * hangs from its rim to hide the cracks against a coarser neighbour.
 */
public final class GroundTile {
    /** Floats in a vertex: position from the tile's corner, normal, patchiness, and {@link Ground#nearestEarth}. */
    public static final int STRIDE = 10;

    /** Along each side. */
    public static final int CELLS = 16;

    private static final int ROW = CELLS + 3;

    public static final int FLOATS = ROW * ROW * STRIDE;

    private GroundTile() {}

    /** The triangles that every tile shares. */
    public static int[] indices() {
        int[] indices = new int[(ROW - 1) * (ROW - 1) * 6];
        int at = 0;
        for (int row = 0; row < ROW - 1; row++) {
            for (int column = 0; column < ROW - 1; column++) {
                int corner = row * ROW + column;
                for (int step : new int[] {0, ROW, 1, 1, ROW, ROW + 1}) {
                    indices[at++] = corner + step;
                }
            }
        }
        return indices;
    }

    /** Writes the vertices of the tile whose least corner is (x, z). */
    public static void fill(Ground ground, long seed, double x, double z, double size, float[] dest) {
        double cell = size / CELLS;
        double skirt = Math.min(cell, ground.relief() / 2);
        int at = 0;
        for (int row = -1; row <= CELLS + 1; row++) {
            for (int column = -1; column <= CELLS + 1; column++) {
                boolean rim = row < 0 || row > CELLS || column < 0 || column > CELLS;
                double localX = cell * Math.max(0, Math.min(CELLS, column));
                double localZ = cell * Math.max(0, Math.min(CELLS, row));
                double worldX = x + localX;
                double worldZ = z + localZ;
                double height = ground.height(seed, worldX, worldZ);
                // The same step at every size, so that neighbours shade alike along their border.
                double slopeX = 2 * (ground.height(seed, worldX + 0.5, worldZ) - height);
                double slopeZ = 2 * (ground.height(seed, worldX, worldZ + 0.5) - height);
                double length = Math.sqrt(1 + slopeX * slopeX + slopeZ * slopeZ);
                dest[at++] = (float) localX;
                dest[at++] = (float) (rim ? height - skirt : height);
                dest[at++] = (float) localZ;
                dest[at++] = (float) (-slopeX / length);
                dest[at++] = (float) (1 / length);
                dest[at++] = (float) (-slopeZ / length);
                dest[at++] = (float) ground.patchiness(seed, worldX, worldZ);
                ground.nearestEarth(worldX, worldZ, dest, at);
                at += 3;
            }
        }
    }
}
