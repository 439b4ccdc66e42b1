package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Force;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;
import java.util.List;
import org.joml.Vector3f;

/**
 * How far from an instance that stands still any of it can be drawn, known from the settings alone. While that sphere is
 * out of view, the instance need not be played.
 */
final class SleepRadius {
    /** The births and steps that waking may take: a few milliseconds' work. */
    private static final double MOST_WAKING_WORK = 100_000;

    /** No sum of curl noises is faster than this many times its strength. */
    private static final double FASTEST_EDDY = 9;

    private SleepRadius() {}

    /** In the effect's units; infinite for an effect that must stay awake, since waking would be slow or inexact. */
    static float of(EmitterPlan[] plans, ReplayWindow replay) {
        double radius = 0;
        double work = 0;
        for (int i = 0; i < plans.length; i++) {
            EmitterPlan plan = plans[i];
            if (!replay.forgets(i)
                    || plan.geometry.usesLine
                    || plan.appearance.light != null
                    || plan.emitter.spawn().kind() == Spawn.Kind.CUSTOM) {
                return Float.POSITIVE_INFINITY;
            }
            work += replay.work(i, plan.longestLife);
            radius = Math.max(radius, birthRadius(plan.emitter) + flight(plan) + plan.appearance.radius);
        }
        return work <= MOST_WAKING_WORK ? (float) radius : Float.POSITIVE_INFINITY;
    }

    private static double birthRadius(EffectEmitter emitter) {
        double shape = emitter.spawn().radius() + emitter.spawn().size().length();
        double stretch = emitter.spawnScale().stream()
                .mapToDouble(Quantities::largest)
                .max()
                .orElse(1);
        return shape * stretch + sum(emitter.offset()) + emitter.geometry().reach();
    }

    private static double flight(EmitterPlan plan) {
        EffectEmitter emitter = plan.emitter;
        double acceleration = Vector3f.length(plan.acceleration[0], plan.acceleration[1], plan.acceleration[2]);
        double orbit = Quantities.largest(emitter.orbit().get(0));
        double speed = Quantities.largest(emitter.speed()) + sum(emitter.drift());
        for (Force force : emitter.forces()) {
            if (force.kind() == Force.Kind.TURBULENCE) {
                speed += FASTEST_EDDY * Quantities.largest(force.strength());
            } else {
                acceleration += Quantities.largest(force.strength());
            }
        }
        acceleration += emitter.thrusts().stream()
                .mapToDouble(thrust -> Quantities.largest(thrust.strength()))
                .sum();
        double fastest = speed
                + acceleration * plan.longestLife
                + orbit * Math.toRadians(Quantities.largest(emitter.orbit().get(2)));
        return speed * plan.longestLife
                + acceleration * EmitterPlan.fallen(emitter.drag(), plan.longestLife)
                + orbit
                + fastest * emitter.stretch();
    }

    private static double sum(List<Quantity> quantities) {
        return quantities.stream().mapToDouble(Quantities::largest).sum();
    }
}
