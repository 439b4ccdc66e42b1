package dev.karakuri.particles;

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
        double alive = birthsWithin(emitters, parents, index, longestLife(emitter), false) + emitter.minimum();
        return (int) Math.max(Math.max(1, emitter.minimum()), Math.min(Math.ceil(alive), LARGEST_AUTOMATIC));
    }

    static double longestLife(EffectEmitter emitter) {
        return Math.max(emitter.life().most(), emitter.minimum() > 0 ? 1.0 / 60 : 0);
    }

    /** The most births in any span of {@code seconds}. */
    private static double birthsWithin(
            List<EffectEmitter> emitters, int[] parents, int index, double seconds, boolean topUps) {
        EffectEmitter emitter = emitters.get(index);
        double inBursts = emitter.bursts().stream().mapToDouble(Burst::maxCount).sum();
        double rate = Math.max(0, emitter.rate().most()) + emitter.ratePerDistance() * ASSUMED_SPEED;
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
        double each = switch (emitter.trigger()) {
            case BIRTH, DEATH -> inBursts;
            case COLLISION -> inBursts * ASSUMED_IMPACTS;
            case LIFE -> rate * Math.min(seconds, parentLife) + 2;
        };
        double parentBirths =
                birthsWithin(emitters, parents, parents[index], seconds + parentLife + lateness(emitter), true);
        return Math.min(each * parentBirths, Integer.MAX_VALUE);
    }

    /** The longest time from a cycle's or an event's start to its last burst, with the delay. */
    static double lateness(EffectEmitter emitter) {
        List<Burst> bursts = emitter.bursts();
        return emitter.delay().most()
                + (bursts.isEmpty() ? 0 : bursts.get(bursts.size() - 1).seconds());
    }
}
