package dev.karakuri.benchmarks;

/**
 * One side's result in one round.
 *
 * @param time in the case's unit; less is better
 * @param answer a checksum of what was computed, or NaN where the two sides have no common answer
 */
public record Timing(double time, double answer) {
    /** A time with no answer to compare. */
    public static Timing of(double time) {
        return new Timing(time, Double.NaN);
    }
}
