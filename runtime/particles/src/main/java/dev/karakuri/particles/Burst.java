package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.check.Limits;
import dev.karakuri.particles.internal.math.Clock;

/** A number of particles born at one instant. Immutable. */
public final class Burst {
    private final float seconds;
    private final int minCount;
    private final int maxCount;

    Burst(float seconds, int minCount, int maxCount) {
        this.seconds = Checks.within("the burst's time", seconds, 0, Clock.LONGEST_SECONDS);
        this.minCount = Checks.within("the burst's count", minCount, 0, Limits.MAX_CAPACITY);
        this.maxCount = Checks.within("the burst's greatest count", maxCount, minCount, Limits.MAX_CAPACITY);
    }

    /** Seconds after the cycle starts, or after the parent's event. */
    public float seconds() {
        return seconds;
    }

    /** The fewest particles. */
    public int minCount() {
        return minCount;
    }

    /** The most particles. */
    public int maxCount() {
        return maxCount;
    }
}
