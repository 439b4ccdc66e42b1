package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.Pixels;
import dev.karakuri.collision.internal.bits.SupportTable;
import dev.karakuri.collision.internal.math.Degrees;

/**
 * Looks for a straight line between two masks, or else for the direction in which they overlap least: the separating
 * axis test, on their {@linkplain SupportTable hulls}. Turning a mask only shifts its table, so any angle costs the same.
 */
final class SeparatingAxisTest {
    /** What {@link #find} gives for masks that a line parts. */
    static final int APART = -1;

    private static final double PER_SINE = 1 / Degrees.sin(SupportTable.STEP);

    /** From a pixel's centre to its corner, and a little more for rounding and {@link Pixels#TOLERANCE}. */
    private static final double CORNER = 0.72;

    /** From the sampled mask's pixels to the grid's. */
    final AffineMap map = new AffineMap();

    // The grid's -X lies between the sampled mask's directions "opposite" and the next, as this weighted sum of them.
    private int opposite;
    private double weight;
    private double nextWeight;

    /** -1 if the map mirrors, else 1. */
    private int winding;

    /**
     * Gives a direction of the grid in which the sampled mask's squares overlap its centres little, or {@link #APART}.
     * The map must be set, and both placements must have square pixels.
     */
    int find(PlacedMask grid, SupportTable own, PlacedMask sampled, SupportTable other) {
        double degrees = grid.turn - sampled.turn + (grid.stepX < 0 ? 0 : 180);
        degrees = sampled.stepX < 0 ? 180 - degrees : degrees;
        degrees = sampled.stepY < 0 ? -degrees : degrees;
        opposite = (int) ((degrees + 720) * (1 / SupportTable.STEP));
        winding = grid.stepX * grid.stepY * sampled.stepX * sampled.stepY < 0 ? -1 : 1;
        weight = (map.uPerY * SupportTable.cos(opposite + 1) - map.uPerX * SupportTable.sin(opposite + 1)) * PER_SINE;
        nextWeight = (map.uPerX * SupportTable.sin(opposite) - map.uPerY * SupportTable.cos(opposite)) * PER_SINE;
        int coarse = Integer.MAX_VALUE;
        for (int direction = 0; direction < SupportTable.DIRECTIONS; direction += 4) {
            coarse = Math.min(coarse, overlap(own, other, direction));
        }
        if (coarse < 0) {
            return APART;
        }
        int before = Math.min(overlap(own, other, coarse - 2), overlap(own, other, coarse - 1));
        int after = Math.min(overlap(own, other, coarse + 1), overlap(own, other, coarse + 2));
        int least = Math.min(coarse, Math.min(before, after));
        return least < 0 ? APART : least & SupportTable.WRAP;
    }

    /** The sampled mask's direction that points against one of the grid's, to within a step. */
    int facing(int direction) {
        return opposite + winding * direction;
    }

    /**
     * At least how far they overlap along a direction, since a sum of two directions reaches no further than the sum
     * of their reaches. It comes as a float's bits, which sort as it does if positive, with the direction in the lowest.
     */
    private int overlap(SupportTable own, SupportTable other, int direction) {
        int facing = facing(direction);
        double overlap = own.reach(direction)
                - (SupportTable.cos(direction) * map.u0 + SupportTable.sin(direction) * map.v0 - Pixels.TOLERANCE)
                + (weight * (other.reach(facing) + CORNER) + nextWeight * (other.reach(facing + 1) + CORNER));
        return (Float.floatToRawIntBits((float) overlap) & ~SupportTable.WRAP) | (direction & SupportTable.WRAP);
    }
}
