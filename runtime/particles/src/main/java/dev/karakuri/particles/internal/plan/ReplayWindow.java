package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Trigger;
import dev.karakuri.particles.internal.math.Clock;
import java.util.List;

/**
 * How much of an effect's past must be played to reach a time.
 *
 * <p>An emitter that cannot fill up and has no sub-emitters needs only its last longest life: no particle depends on
 * another. Any other depends on all its past, and plays all of it, unless that is a prewarm which would take seconds.
 * Then it starts only as far back as the oldest particle can have come from, which looks the same.
 */
public final class ReplayWindow {
    /** The births and steps that a prewarm may take beyond its due: about a second's work. */
    private static final double SPARE_WORK = 1 << 23;

    private final List<EffectEmitter> emitters;
    private final int[] parents;
    private final int[] capacities;

    /** The moments after which a birth leaves no trace, or -1 if it always may. */
    private final long[] memory;

    private final long[] firstPrewarmBirths;

    ReplayWindow(List<EffectEmitter> emitters, int[] parents, int[] capacities, float prewarm) {
        this.emitters = emitters;
        this.parents = parents;
        this.capacities = capacities;
        memory = new long[parents.length];
        firstPrewarmBirths = new long[parents.length];
        double[] descent = new double[parents.length];
        for (int i = parents.length - 1; i >= 0; i--) {
            EffectEmitter emitter = emitters.get(i);
            double life = Math.max(0, Capacities.longestLife(emitter));
            boolean alone = parents[i] < 0 && descent[i] == 0;
            boolean forgets = alone
                    && emitter.minimum() == 0
                    && emitter.ratePerDistance() == 0
                    && capacities[i] >= Capacities.mostAlive(emitters, parents, i);
            memory[i] = forgets ? Clock.moments(life * 1.001) + 2 : -1;
            if (parents[i] >= 0) {
                double reach = Capacities.lateness(emitter) + life + descent[i] + Clock.MOMENT_SECONDS;
                descent[parents[i]] = Math.max(descent[parents[i]], reach);
            } else if (!forgets && prewarm > 0) {
                firstPrewarmBirths[i] = Clock.moments(prewarm - secondsToPlay(i, life, descent[i], prewarm));
            }
        }
    }

    /** The moment before which no birth of an emitter changes anything at {@code moment}. */
    public long firstBirthSeenAt(int emitter, long moment) {
        return memory[emitter] < 0 ? 0 : moment - memory[emitter];
    }

    /** Whether an emitter needs only its last longest life to be played. */
    boolean forgets(int emitter) {
        return memory[emitter] >= 0;
    }

    /** The moment of the prewarm at which an emitter begins. */
    public long firstPrewarmBirth(int emitter) {
        return firstPrewarmBirths[emitter];
    }

    private double secondsToPlay(int root, double life, double descent, double prewarm) {
        double allowed = SPARE_WORK + 4 * work(root, life);
        if (work(root, prewarm) <= allowed) {
            return prewarm;
        }
        double seconds = Math.min(prewarm, life + descent);
        while (work(root, seconds) > allowed) {
            seconds /= 2;
        }
        return seconds;
    }

    /** About how many births and steps an emitter and its descendants take in a span of time. */
    double work(int root, double seconds) {
        double[] born = new double[parents.length];
        double work = 0;
        for (int i = root; i < parents.length; i++) {
            if (i > root && (parents[i] < 0 || born[parents[i]] == 0)) {
                continue;
            }
            EffectEmitter emitter = emitters.get(i);
            double offered = i == root
                    ? Capacities.birthsWithin(emitters, parents, i, seconds, true)
                    : born[parents[i]] * Capacities.perParent(emitter, Math.min(seconds, meanLife(parents[i])));
            born[i] = Math.min(offered, capacities[i] * (1 + seconds / meanLife(i)));
            // A full emitter drops its own births in runs, but each of a trail's is an event.
            work += i > root && emitter.trigger() == Trigger.LIFE ? offered : born[i];
            work += EmitterPlan.isTicked(emitter) ? born[i] * 60 * Math.min(seconds, meanLife(i)) : 0;
        }
        return work;
    }

    private double meanLife(int index) {
        Quantity life = emitters.get(index).life();
        return Math.max(Clock.MOMENT_SECONDS, (Math.max(0, life.least()) + life.most()) / 2);
    }
}
