package dev.karakuri.gdx.internal.material;

import dev.karakuri.assets.ArgbImage;
import java.util.Arrays;
import org.joml.Vector2f;

/** Where an image is not wholly opaque, as a summed-area table over a coarse grid. */
final class ClearTexels {
    private static final int CELLS = 256;

    private final int[] sums = new int[(CELLS + 1) * (CELLS + 1)];
    private final float marginU;
    private final float marginV;

    ClearTexels(ArgbImage image) {
        // Filtering reads a texel further, and an image smaller than the grid marks only one cell for each.
        marginU = 2f / image.width();
        marginV = 2f / image.height();
        int[] pixels = image.pixels();
        int[] columns = new int[image.width()];
        Arrays.setAll(columns, x -> (int) ((long) x * CELLS / image.width()));
        for (int y = 0; y < image.height(); y++) {
            int row = (int) ((long) y * CELLS / image.height());
            for (int x = 0; x < columns.length; x++) {
                if (pixels[y * columns.length + x] >>> 24 < 255) {
                    sums[at(columns[x] + 1, row + 1)] = 1;
                }
            }
        }
        for (int row = 1; row <= CELLS; row++) {
            for (int column = 1; column <= CELLS; column++) {
                sums[at(column, row)] +=
                        sums[at(column - 1, row)] + sums[at(column, row - 1)] - sums[at(column - 1, row - 1)];
            }
        }
    }

    private static int at(int column, int row) {
        return row * (CELLS + 1) + column;
    }

    /** Whether any may lie in a box of the coordinates of a repeating texture. */
    boolean anyWithin(Vector2f min, Vector2f max) {
        int left = first(min.x - marginU, max.x + marginU);
        int right = end(min.x - marginU, max.x + marginU);
        int top = first(min.y - marginV, max.y + marginV);
        int bottom = end(min.y - marginV, max.y + marginV);
        return sums[at(right, bottom)] - sums[at(left, bottom)] - sums[at(right, top)] + sums[at(left, top)] > 0;
    }

    private static int first(float low, float high) {
        return Math.floor(low) == Math.floor(high) ? Math.min(CELLS - 1, (int) (CELLS * (low - Math.floor(low)))) : 0;
    }

    private static int end(float low, float high) {
        return Math.floor(low) == Math.floor(high)
                ? Math.min(CELLS, (int) (CELLS * (high - Math.floor(high))) + 1)
                : CELLS;
    }
}
