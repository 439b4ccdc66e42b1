package dev.karakuri.collision.internal.broadphase;

/**
 * Decides when the bodies of a {@link BroadPhase} settle, and for how long. Costs are counted in tests of one kept pair,
 * never timed, so a world does the same work on every machine.
 */
final class SettleSchedule {
    // What settling costs for each body and each pair that it keeps.
    private static final int SETTLING = 30;
    private static final int KEEPING = 7;

    // What a step costs for a loose body among settled ones, and where all are loose.
    private static final int STRAY = 120;
    private static final int ALL_LOOSE = 21;

    private static final double LEAST_AHEAD = 4;
    private static final double MOST_AHEAD = 48;

    /** The first guesses know no courses yet, so this many may fail before it gives up. */
    private static final int TRIES = 4;

    /** Bodies too wild to settle may calm down, so it tries again after at most this many steps. */
    private static final int PATIENCE = 256;

    /** How many steps the next reaches should last. */
    double stepsAhead = 8;

    // Since bodies last settled: the steps, and the sum of their numbers of loose bodies.
    private long steps;
    private long strays;

    private int failures;

    /** How many steps to leave all moving bodies loose for; 0 while they settle. */
    private int rest;

    void countStep(int loose) {
        steps++;
        strays += loose;
    }

    /** It is, once one more step would cost more than the mean of those since bodies last settled, that one included. */
    boolean isTimeToSettle(int steady, int loose, int kept) {
        if (loose == 0 || rest > 0) {
            return loose > 0 && steps >= rest;
        }
        double settling = settling(steady + loose, kept);
        return STRAY * (loose * Math.max(steps, 1) - strays) > settling || STRAY * strays > PATIENCE * settling;
    }

    /**
     * Judges the steps since bodies last settled, and returns whether they should again.
     *
     * @param kept the pairs of reaches that were tested in each step
     * @param found the pairs of the last step
     */
    boolean review(int moving, int kept, int found) {
        if (rest == 0 && steps > 0) {
            double settling = settling(moving, kept);
            double mean = kept + (settling + (double) STRAY * strays) / steps;
            failures = mean < (double) ALL_LOOSE * moving + (double) KEEPING * found ? 0 : failures + 1;
            // Looking further pays until the pairs that it adds cost as much as the settling that it saves.
            double balance = settling / (stepsAhead * Math.max(1, kept - found));
            stepsAhead *= Math.max(0.5, Math.min(Math.sqrt(balance), 2));
            stepsAhead = Math.max(LEAST_AHEAD, Math.min(stepsAhead, MOST_AHEAD));
        }
        steps = 0;
        strays = 0;
        rest = rest == 0 && failures >= TRIES ? backOff() : 0;
        return rest == 0;
    }

    /** The most pairs of reaches that are worth keeping. */
    long mostKept(int moving, int found) {
        return (long) ALL_LOOSE * moving + (long) KEEPING * found;
    }

    /** Takes note that the reaches made more pairs than that, so that all moving bodies stay loose for now. */
    void giveUp() {
        failures++;
        rest = backOff();
        stepsAhead = Math.max(LEAST_AHEAD, stepsAhead / 2);
    }

    private int backOff() {
        return Math.min(PATIENCE, 1 << Math.min(failures, 30));
    }

    private static double settling(int moving, int kept) {
        return (double) SETTLING * moving + (double) KEEPING * kept;
    }
}
