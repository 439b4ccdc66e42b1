package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How many particles die at each moment to come, in a ring. A large emitter reads its deaths from here, where a small one
 * looks through its particles.
 */
final class DeathCalendar {
    private static final int FEWEST_PARTICLES = 1 << 14;

    private final int[] counts;

    private DeathCalendar(int moments) {
        counts = new int[moments];
    }

    /** Null where looking costs less, or where it matters who dies. */
    static @Nullable DeathCalendar of(EmitterPlan plan, int longestSlice) {
        long moments = Clock.moments(plan.longestLife) + longestSlice + 2;
        boolean suits = plan.capacity >= FEWEST_PARTICLES
                && moments < Math.min(Clock.EPOCH, 8L * plan.capacity)
                && plan.idChannel == Channels.NONE
                && plan.emitter.impact() == null;
        return suits ? new DeathCalendar(2 * Integer.highestOneBit((int) moments)) : null;
    }

    void clear() {
        Arrays.fill(counts, 0);
    }

    /** Times count from any epoch, since the ring's length divides them all. */
    void add(float time) {
        counts[(int) time & (counts.length - 1)]++;
    }

    void add(float[] times, int from, int to) {
        for (int i = from; i < to; i++) {
            add(times[i]);
        }
    }

    /** The deaths after one time, up to another. */
    int count(int after, int until) {
        int count = 0;
        for (int time = after + 1; time <= until; time++) {
            count += counts[time & (counts.length - 1)];
        }
        return count;
    }

    /** Lists their times, from the start of an array. */
    void list(int after, int until, float[] dest) {
        for (int time = after + 1, at = 0; time <= until; at += counts[time++ & (counts.length - 1)]) {
            Arrays.fill(dest, at, at + counts[time & (counts.length - 1)], (float) time);
        }
    }

    void forget(int after, int until) {
        for (int time = after + 1; time <= until; time++) {
            counts[time & (counts.length - 1)] = 0;
        }
    }
}
