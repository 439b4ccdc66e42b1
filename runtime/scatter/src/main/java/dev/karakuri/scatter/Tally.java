package dev.karakuri.scatter;

/** What a stream placed, against what was asked for. Fixed, planted and hidden discs are left out. Immutable. */
public final class Tally {
    private final long count;
    private final double coverage;
    private final boolean met;

    Tally(long count, double coverage, boolean met) {
        this.count = count;
        this.coverage = coverage;
        this.met = met;
    }

    /** How many discs were placed. */
    public long count() {
        return count;
    }

    /** Their area as a share of the allowed ground. */
    public double coverage() {
        return coverage;
    }

    /**
     * False if discs found no room, and so the count is short, or the coverage is short by more than 0.01. A window
     * too small to average out may be far from the coverage and still have met the request. Edits do not change it.
     */
    public boolean met() {
        return met;
    }
}
