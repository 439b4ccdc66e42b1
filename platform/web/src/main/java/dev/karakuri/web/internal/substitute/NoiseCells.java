package dev.karakuri.web.internal.substitute;

import dev.karakuri.scene.spi.Noise;
import java.util.Arrays;

/**
 * The corners of the cells of scenery's noise that were last used. Its hash takes 64 bits, which JavaScript allocates at
 * every step, while hills ask for the same few cells again and again. A page has one thread, so it can keep them.
 */
public final class NoiseCells {
    private static final int SLOTS = 1 << 10;

    private static final long[] SEEDS = new long[SLOTS];
    private static final long[] MASKS = new long[SLOTS];
    private static final double[] COLUMNS = new double[SLOTS];
    private static final double[] ROWS = new double[SLOTS];
    private static final double[] CORNERS = new double[4 * SLOTS];

    static {
        Arrays.fill(COLUMNS, Double.NaN);
    }

    private NoiseCells() {}

    /** Takes the place of {@code Noise.tiled}, and gives the same bits. */
    public static double tiled(long seed, double x, double y, long mask) {
        double column = Math.floor(x);
        double row = Math.floor(y);
        int slot = (389 * (int) seed + (int) column + 37 * (int) row) & (SLOTS - 1);
        int at = 4 * slot;
        if (COLUMNS[slot] != column || ROWS[slot] != row || SEEDS[slot] != seed || MASKS[slot] != mask) {
            COLUMNS[slot] = column;
            ROWS[slot] = row;
            SEEDS[slot] = seed;
            MASKS[slot] = mask;
            for (int corner = 0; corner < 4; corner++) {
                CORNERS[at + corner] =
                        Noise.unit(seed, ((long) column + (corner & 1)) & mask, ((long) row + (corner >> 1)) & mask);
            }
        }
        double across = Noise.ease(x - column);
        return Noise.mix(
                Noise.mix(CORNERS[at], CORNERS[at + 1], across),
                Noise.mix(CORNERS[at + 2], CORNERS[at + 3], across),
                Noise.ease(y - row));
    }
}
