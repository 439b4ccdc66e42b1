package dev.karakuri.particles.internal.math;

/**
 * The simulation's units of time. Births, deaths and the present are whole moments, so that sums of frames which differ
 * only by rounding give the same bits, and a float holds a time exactly for more than four minutes.
 */
public final class Clock {
    public static final int TICK = 1024;
    public static final int MOMENTS_PER_SECOND = 60 * TICK;
    public static final float MOMENT_SECONDS = 1f / MOMENTS_PER_SECOND;

    /** Stored times count from an epoch, which moves on by this much to keep them small. */
    public static final int EPOCH = 1 << 22;

    /** The longest life, delay or cycle. */
    public static final float LONGEST_SECONDS = 1_000_000;

    public static final double NEVER = Double.POSITIVE_INFINITY;

    private Clock() {}

    public static long moments(double seconds) {
        return Math.round(seconds * MOMENTS_PER_SECOND);
    }
}
