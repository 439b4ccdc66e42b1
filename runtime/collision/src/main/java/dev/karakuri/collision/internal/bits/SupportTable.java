package dev.karakuri.collision.internal.bits;

import dev.karakuri.collision.internal.math.Degrees;
import java.util.stream.IntStream;

/**
 * How far a mask's solid pixels reach in each of 32 directions, and which pixel reaches that far. Directions count from
 * +X towards +Y, and any int names one.
 */
public final class SupportTable {
    public static final int DIRECTIONS = 32;
    public static final int WRAP = DIRECTIONS - 1;

    /** Degrees between two directions. */
    public static final double STEP = 360.0 / DIRECTIONS;

    private static final double[] COSINES = IntStream.range(0, DIRECTIONS)
            .mapToDouble(i -> Degrees.cos(i * STEP))
            .toArray();

    private final double[] reaches = new double[DIRECTIONS];

    /** Y is in the high half. */
    private final int[] tips = new int[DIRECTIONS];

    /** Takes the rows of a mask that is not empty. */
    public SupportTable(RowSpans spans, int top, int bottom) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            double cos = cos(direction);
            double sin = sin(direction);
            double furthest = Double.NEGATIVE_INFINITY;
            for (int y = top; y < bottom; y++) {
                long span = spans.rows[y];
                int x = cos > 0 ? RowSpans.end(span) - 1 : RowSpans.start(span);
                double reach = cos * (x + 0.5) + sin * (y + 0.5);
                if (span != 0 && reach > furthest) {
                    furthest = reach;
                    tips[direction] = y << 16 | x;
                }
            }
            reaches[direction] = furthest;
        }
    }

    public static double cos(int direction) {
        return COSINES[direction & WRAP];
    }

    public static double sin(int direction) {
        return cos(direction - DIRECTIONS / 4);
    }

    /** The greatest dot product of a direction with the centre of a solid pixel. */
    public double reach(int direction) {
        return reaches[direction & WRAP];
    }

    public int tipX(int direction) {
        return tips[direction & WRAP] & 0xFFFF;
    }

    public int tipY(int direction) {
        return tips[direction & WRAP] >>> 16;
    }
}
