package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.ground.ImageMap;
import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Checks;
import java.util.function.DoubleBinaryOperator;

/**
 * A terrain's heights on a grid, blended linearly between its points, in metres. Its edge goes on beyond it. Immutable.
 * Pass it, or {@code map::height}, wherever a height function is wanted.
 */
public final class HeightMap implements DoubleBinaryOperator {
    private final float[] heights;
    private final int columns;
    private final int rows;
    private final Box place;

    private HeightMap(float[] heights, int columns, int rows, Area place) {
        Checks.pixels(columns, rows, heights.length);
        for (float height : heights) {
            Checks.finite("a height", height);
        }
        this.heights = heights;
        this.columns = columns;
        this.rows = rows;
        this.place = place.shape.bounds();
    }

    /**
     * A map of these heights.
     *
     * @param heights row by row, the first at the least y; copied
     * @param place the outermost points lie on this area's bounding box
     */
    public static HeightMap of(float[] heights, int columns, int rows, Area place) {
        return new HeightMap(heights.clone(), columns, rows, place);
    }

    /** The same from a picture's brightness, with the height {@code black} at 0 and {@code white} at full. */
    public static HeightMap image(int[] argb, int width, int height, Area place, double black, double white) {
        Checks.finite("black", black);
        Checks.finite("white", white);
        float[] heights = new float[argb.length];
        for (int i = 0; i < argb.length; i++) {
            heights[i] = (float) (black + (white - black) * ImageMap.brightness(argb[i]) / 255);
        }
        return new HeightMap(heights, width, height, place);
    }

    /** The height at a point; on the ground of a 3D world, y is z. Allocates nothing. */
    public double height(double x, double y) {
        double across = Math.max(0, Math.min(1, (x - place.minX()) / place.width())) * (columns - 1);
        double down = Math.max(0, Math.min(1, (y - place.minY()) / place.height())) * (rows - 1);
        int row = (int) down;
        double first = along(row, across);
        return first + (along(Math.min(rows - 1, row + 1), across) - first) * (down - row);
    }

    /** The same as {@link #height}. */
    @Override
    public double applyAsDouble(double x, double y) {
        return height(x, y);
    }

    private double along(int row, double across) {
        int column = (int) across;
        double left = heights[row * columns + column];
        return left + (heights[row * columns + Math.min(columns - 1, column + 1)] - left) * (across - column);
    }
}
