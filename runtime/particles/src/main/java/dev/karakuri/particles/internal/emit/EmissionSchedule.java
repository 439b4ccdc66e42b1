package dev.karakuri.particles.internal.emit;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.plan.Quantities;

/** When an emitter's cycles, bursts and rate give birth. It moves from one event to the next, and never sees a frame. */
public final class EmissionSchedule {
    /** A rate with a curve is held level for steps of at most a tick, and at least this many a cycle. */
    private static final int FEWEST_STEPS = 64;

    /** A birth this near the cycle's end, as a share of its length, belongs to the next: a float's seconds are no finer. */
    private static final double END_MARGIN = 2e-7;

    private final EffectEmitter emitter;
    private final boolean streams;
    private long emitterKey;
    private long cycle;
    private long cycleKey;
    private boolean emitting;
    private double cycleStart;
    private double cycleLength;
    private int burst;
    private long step;
    private long stepCount;
    private double stepStart;
    private double stepEnd;

    /** Births a moment in this step. */
    private double rate;

    /** The births that the rate must add up to, from the step's start, before the next one. */
    private double due;

    private double nextBirth;
    private double nextBurst;
    private double next;

    public EmissionSchedule(EffectEmitter emitter) {
        this.emitter = emitter;
        streams = emitter.rate().most() > 0 || emitter.ratePerDistance() > 0 || emitter.minimum() > 0;
    }

    public void restart(long key) {
        emitterKey = key;
        cycle = 0;
        due = 0;
        emitting = false;
        next = emitter.parent() == null ? moments(emitter.delay(), HashRandom.Use.DELAY.roll(key)) : Clock.NEVER;
    }

    public void stop() {
        emitting = false;
        next = Clock.NEVER;
    }

    /** The moment of the next event. */
    public double next() {
        return next;
    }

    /** Whether a cycle is under way. */
    public boolean isEmitting() {
        return emitting;
    }

    public long cycleKey() {
        return cycleKey;
    }

    public float progress(double moment) {
        return (float) ((moment - cycleStart) / cycleLength);
    }

    /** Passes the next event, and returns how many are born at it. */
    public int pass() {
        int births = 0;
        if (!emitting) {
            startCycle();
        } else if (nextBurst == next) {
            births = Quantities.count(emitter.bursts().get(burst), HashRandom.Use.BURST.roll(cycleKey, burst));
            findBurst(burst + 1);
        } else if (nextBirth == next) {
            births = 1;
            due++;
            findBirth();
        } else {
            due -= rate * (stepEnd - stepStart);
            if (++step == stepCount) {
                endCycle();
                return 0;
            }
            startStep();
        }
        findNext();
        if (!streams && !emitter.isLooping() && nextBurst == Clock.NEVER) {
            stop();
        }
        return births;
    }

    /**
     * Passes at one stroke nearly all the births that the rate gives before {@code until} and before any other event, and
     * returns how many. It ends with the bits that passing them one by one would give.
     */
    public long skipBirths(double until) {
        double limit = Math.min(until, Math.min(nextBurst, birthLimit()));
        long count = (long) ((limit - stepStart) * rate - due) - 2;
        if (!emitting || nextBirth != next || next >= limit || count <= 0) {
            return 0;
        }
        for (long left = count; left > 0; ) {
            // Adding ones is exact up to the next power of two, and rounds only as it passes there.
            long exact = due < 1 ? 0 : (long) (2 * Long.highestOneBit((long) due) - due) - 1;
            long added = Math.max(0, Math.min(exact, left - 1));
            due += (double) added;
            due++;
            left -= added + 1;
        }
        findBirth();
        findNext();
        return count;
    }

    /** Passes up to {@code most} births that the rate gives before {@code until} and before any other event. */
    public int passBirths(double until, int most, double[] destMoments) {
        if (!emitting || nextBirth != next) {
            return 0;
        }
        double limit = Math.min(until, Math.min(nextBurst, birthLimit()));
        int count = 0;
        double owed = due;
        for (double moment = next; moment < limit && count < most; moment = stepStart + (owed > 0 ? owed / rate : 0)) {
            destMoments[count++] = moment;
            owed++;
        }
        due = owed;
        findBirth();
        findNext();
        return count;
    }

    private void findNext() {
        next = nextBirth < nextBurst ? nextBirth : nextBurst < stepEnd ? nextBurst : stepEnd;
    }

    private void startCycle() {
        emitting = true;
        cycleStart = next;
        cycleKey = HashRandom.Use.CYCLE.roll(emitterKey, cycle++);
        cycleLength = moments(emitter.duration(), HashRandom.Use.DURATION.roll(cycleKey));
        stepCount = emitter.rate().varies() ? Math.max(FEWEST_STEPS, (long) (cycleLength / Clock.TICK)) : 1;
        step = 0;
        stepEnd = cycleStart;
        startStep();
        findBurst(0);
    }

    private void endCycle() {
        emitting = false;
        next = emitter.isLooping()
                ? stepEnd + moments(emitter.rest(), HashRandom.Use.REST.roll(cycleKey))
                : Clock.NEVER;
    }

    private void startStep() {
        stepStart = stepEnd;
        stepEnd = cycleStart + cycleLength * ((step + 1.0) / stepCount);
        float middle = (float) ((step + 0.5) / stepCount);
        rate = Math.max(0, Quantities.at(emitter.rate(), HashRandom.Use.RATE.roll(cycleKey), middle))
                / (double) Clock.MOMENTS_PER_SECOND;
        findBirth();
    }

    private void findBirth() {
        double moment = rate > 0 ? stepStart + (due > 0 ? due / rate : 0) : Clock.NEVER;
        nextBirth = moment < birthLimit() ? moment : Clock.NEVER;
    }

    private double birthLimit() {
        return step + 1 == stepCount ? stepEnd - cycleLength * END_MARGIN : stepEnd;
    }

    private void findBurst(int index) {
        burst = index;
        nextBurst = index < emitter.bursts().size()
                ? cycleStart + (double) emitter.bursts().get(index).seconds() * Clock.MOMENTS_PER_SECOND
                : Clock.NEVER;
    }

    private static double moments(Quantity seconds, long bits) {
        return (double) Quantities.at(seconds, bits, 0) * Clock.MOMENTS_PER_SECOND;
    }
}
