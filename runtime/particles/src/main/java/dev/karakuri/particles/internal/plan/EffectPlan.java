package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.check.Limits;
import dev.karakuri.particles.internal.math.Clock;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3fc;

/** An effect as the simulation reads it. Shared. */
public final class EffectPlan {
    public final EmitterPlan[] emitters;

    /** The index of each emitter's parent, or -1. */
    public final int[] parents;

    public final ReplayWindow replay;

    public final Demand demand;
    public final Vector3fc target;

    /** See {@link SleepRadius}. */
    public final float sleepRadius;

    /** In seconds: of any particle, and of a trail's, which is 0 without one. */
    public final float longestLife;

    public final float longestTrail;

    /** In moments. */
    public final long prewarm;

    /** The seconds by which the particles of the first cycles have died. */
    public final double firstCycleSeconds;

    public EffectPlan(List<EffectEmitter> given, List<Integer> parentList, float prewarmSeconds, Vector3fc target) {
        this.target = target;
        int count = given.size();
        parents = parentList.stream().mapToInt(Integer::intValue).toArray();
        int[] capacities = new int[count];
        Arrays.setAll(capacities, i -> Capacities.of(given, parents, i));
        Checks.within("the sum of the capacities", Arrays.stream(capacities).sum(), 1, Limits.MAX_CAPACITY);
        emitters = new EmitterPlan[count];
        Arrays.setAll(emitters, i -> new EmitterPlan(given.get(i), capacities[i], parentList.contains(i)));
        replay = new ReplayWindow(given, parents, capacities, prewarmSeconds);
        long records = Arrays.stream(emitters)
                .mapToLong(plan -> (long) plan.capacity * plan.geometry.records)
                .sum();
        Checks.within(
                "the number of quads that its trails, beams and decals may take",
                (float) records,
                1,
                Limits.MAX_CAPACITY);
        demand = new Demand(emitters, parents);
        sleepRadius = SleepRadius.of(emitters, replay);
        longestLife = (float) Arrays.stream(emitters)
                .mapToDouble(plan -> plan.longestLife)
                .max()
                .orElse(0);
        longestTrail = (float) Arrays.stream(emitters)
                .filter(plan -> plan.geometry.kind == ParticleGeometry.Kind.TRAIL)
                .mapToDouble(plan -> plan.longestLife)
                .max()
                .orElse(0);
        prewarm = Clock.moments(prewarmSeconds);
        double[] ends = new double[count];
        for (int i = 0; i < count; i++) {
            ends[i] = lastBirth(given.get(i), parents[i] < 0 ? 0 : ends[parents[i]])
                    + Capacities.longestLife(given.get(i));
        }
        firstCycleSeconds = Arrays.stream(ends).max().getAsDouble();
    }

    private static double lastBirth(EffectEmitter emitter, double parentEnd) {
        boolean streams = emitter.rate().most() > 0 || emitter.ratePerDistance() > 0 || emitter.minimum() > 0;
        return emitter.parent() == null && (streams || emitter.isLooping())
                ? emitter.delay().most() + (double) emitter.duration().most()
                : parentEnd + Capacities.lateness(emitter);
    }
}
