package dev.karakuri.collision;

import java.util.stream.IntStream;

/**
 * How far a mask's solid pixels reach in each of 32 directions, and which pixel reaches that far. Directions count from
 * +X towards +Y, and any int names one.
 */
final class Hull {
    static final int DIRECTIONS = 32;
    static final int WRAP = DIRECTIONS - 1;

    /** Degrees between two directions. */
    static final double STEP = 360.0 / DIRECTIONS;

    private static final double[] COSINES = IntStream.range(0, DIRECTIONS)
            .mapToDouble(i -> Degrees.cos(i * STEP))
            .toArray();

    private final double[] reaches = new double[DIRECTIONS];

    /** Y is in the high half. */
    private final int[] tips = new int[DIRECTIONS];

    /** Takes the rows of a mask that is not empty. */
    Hull(Spans spans, int top, int bottom) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            double cos = cos(direction);
            double sin = sin(direction);
            double furthest = Double.NEGATIVE_INFINITY;
            for (int y = top; y < bottom; y++) {
                long span = spans.rows[y];
                int x = cos > 0 ? Spans.end(span) - 1 : Spans.start(span);
                double reach = cos * (x + 0.5) + sin * (y + 0.5);
                if (span != 0 && reach > furthest) {
                    furthest = reach;
                    tips[direction] = y << 16 | x;
                }
            }
            reaches[direction] = furthest;
        }
    }

    static double cos(int direction) {
        return COSINES[direction & WRAP];
    }

    static double sin(int direction) {
        return cos(direction - DIRECTIONS / 4);
    }

    /** The greatest dot product of a direction with the centre of a solid pixel. */
    double reach(int direction) {
        return reaches[direction & WRAP];
    }

    int tipX(int direction) {
        return tips[direction & WRAP] & 0xFFFF;
    }

    int tipY(int direction) {
        return tips[direction & WRAP] >>> 16;
    }
}
