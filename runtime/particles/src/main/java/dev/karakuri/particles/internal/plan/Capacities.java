package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.Burst;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.internal.math.Clock;
import java.util.List;

/** Works out a capacity that an emitter's rate, bursts and life cannot exceed. */
final class Capacities {
    /** Emission by distance has no bound of its own, so allow for this speed, in units a second. */
    private static final double ASSUMED_SPEED = 20;

    /** Nor has the number of bounces. */
    private static final double ASSUMED_IMPACTS = 4;

    private static final int LARGEST_AUTOMATIC = 1_000_000;

    private Capacities() {}

    static int of(List<EffectEmitter> emitters, int[] parents, int index) {
        EffectEmitter emitter = emitters.get(index);
        if (emitter.capacity() > 0) {
            return emitter.capacity();
        }
        double alive = mostAlive(emitters, parents, index);
        return (int) Math.max(Math.max(1, emitter.minimum()), Math.min(Math.ceil(alive), LARGEST_AUTOMATIC));
    }

    /** The most that would be alive if there were always room. */
    static double mostAlive(List<EffectEmitter> emitters, int[] parents, int index) {
        EffectEmitter emitter = emitters.get(index);
        return birthsWithin(emitters, parents, index, longestLife(emitter), false) + emitter.minimum();
    }

    static double longestLife(EffectEmitter emitter) {
        return Math.max(emitter.life().most(), emitter.minimum() > 0 ? 1.0 / 60 : 0);
    }

    /** The most births in any span of {@code seconds}. */
    static double birthsWithin(List<EffectEmitter> emitters, int[] parents, int index, double seconds, boolean topUps) {
        EffectEmitter emitter = emitters.get(index);
        double inBursts = inBursts(emitter);
        double rate = greatestRate(emitter);
        if (parents[index] < 0) {
            double span = emitter.isLooping()
                    ? seconds
                    : Math.min(seconds, emitter.duration().most());
            double cycles = emitter.isLooping()
                    ? 1
                            + Math.ceil(span
                                    / (emitter.duration().least()
                                            + emitter.rest().least()))
                    : 1;
            double replaced = topUps
                    ? emitter.minimum() * (1 + span / Math.max(emitter.life().least(), 1.0 / 60))
                    : 0;
            return (rate > 0 ? rate * (span + Clock.MOMENT_SECONDS) + 2 : 0) + inBursts * cycles + replaced;
        }
        EffectEmitter parent = emitters.get(parents[index]);
        double parentLife = longestLife(parent);
        double each = perParent(emitter, Math.min(seconds, parentLife));
        double parentBirths =
                birthsWithin(emitters, parents, parents[index], seconds + parentLife + lateness(emitter), true);
        return Math.min(each * parentBirths, Integer.MAX_VALUE);
    }

    /** The most births of a sub-emitter that one parent sets off in {@code seconds} of its life. */
    static double perParent(EffectEmitter emitter, double seconds) {
        return switch (emitter.trigger()) {
            case BIRTH, DEATH -> inBursts(emitter);
            case COLLISION -> inBursts(emitter) * ASSUMED_IMPACTS;
            case LIFE -> greatestRate(emitter) * seconds + 2;
        };
    }

    private static double inBursts(EffectEmitter emitter) {
        return emitter.bursts().stream().mapToDouble(Burst::maxCount).sum();
    }

    private static double greatestRate(EffectEmitter emitter) {
        return Math.max(0, emitter.rate().most()) + emitter.ratePerDistance() * ASSUMED_SPEED;
    }

    /** The longest time from a cycle's or an event's start to its last burst, with the delay. */
    static double lateness(EffectEmitter emitter) {
        List<Burst> bursts = emitter.bursts();
        return emitter.delay().most()
                + (bursts.isEmpty() ? 0 : bursts.get(bursts.size() - 1).seconds());
    }
}
