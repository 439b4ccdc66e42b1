package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Trigger;

/** How many particles an effect usually has alive, and which of them a budget may thin. */
public final class Demand {
    /** With no more alive than this, each particle is likely to matter: a flash, a ring, a rocket. */
    private static final int FEW = 8;

    /** By emitter, whether a density drops its births. A thinned parent's children are thinned with it. */
    public final boolean[] thins;

    /** The particles that thinning leaves alone, and those that it scales. */
    public final double fixed;

    public final double scalable;

    public Demand(EmitterPlan[] plans, int[] parents) {
        thins = new boolean[plans.length];
        boolean[] scales = new boolean[plans.length];
        double[] alive = new double[plans.length];
        double[] sums = new double[2];
        for (int i = 0; i < plans.length; i++) {
            EffectEmitter emitter = plans[i].emitter;
            int parent = parents[i];
            double count = parent < 0 ? ofRoot(emitter) : alive[parent] * perParent(emitter, plans[parent].emitter);
            alive[i] = Math.min(count, plans[i].capacity);
            boolean strip = emitter.facing() == Facing.RIBBON || plans[i].geometry.kind == ParticleGeometry.Kind.TRAIL;
            boolean inherits = parent >= 0 && scales[parent];
            thins[i] = alive[i] > FEW && !strip && !inherits;
            scales[i] = thins[i] || inherits;
            sums[scales[i] ? 1 : 0] += alive[i];
        }
        fixed = sums[0];
        scalable = sums[1];
    }

    private static double ofRoot(EffectEmitter emitter) {
        double life = mean(emitter.life());
        double duration = mean(emitter.duration());
        double period = duration + mean(emitter.rest());
        double streamed = mean(emitter.rate())
                * (emitter.isLooping() && life > duration ? life * duration / period : Math.min(life, duration));
        // Births by distance depend on the game; walking pace stands in for that.
        double walked = emitter.ratePerDistance() * life;
        return Math.max(
                emitter.minimum(),
                streamed + walked + inBursts(emitter) * (emitter.isLooping() ? Math.max(1, life / period) : 1));
    }

    private static double perParent(EffectEmitter emitter, EffectEmitter parent) {
        double life = mean(emitter.life());
        return emitter.trigger() == Trigger.LIFE
                ? mean(emitter.rate()) * life
                : inBursts(emitter) * Math.max(1, life / Math.max(mean(parent.life()), 1e-3));
    }

    private static double inBursts(EffectEmitter emitter) {
        return emitter.bursts().stream()
                .mapToDouble(burst -> (burst.minCount() + burst.maxCount()) / 2.0)
                .sum();
    }

    private static double mean(Quantity quantity) {
        return Math.max(0, (quantity.least() + quantity.most()) / 2);
    }
}
