package dev.karakuri.particles;

import dev.karakuri.particles.internal.plan.Demand;
import java.util.List;
import org.joml.Vector3f;

/** Shares a number of particles among instances by their nearness: a density falls with the square of the distance. */
final class ParticleBudget {
    /** Densities move in steps of this many to the whole, so that a small move of the viewer changes none. */
    private static final int STEPS = 256;

    final Vector3f viewer = new Vector3f();
    int particles = Integer.MAX_VALUE;

    private float[] nearness = new float[0];

    void share(List<EffectInstance> instances) {
        if (nearness.length < instances.size()) {
            nearness = new float[2 * instances.size()];
        }
        for (int i = 0; i < instances.size(); i++) {
            // The 1 keeps those that are right at the viewer from taking everything.
            nearness[i] = Math.max(
                    1e-30f, 1 / (1 + viewer.distanceSquared(instances.get(i).simulation().path.to.position)));
        }
        double reach = Double.POSITIVE_INFINITY;
        if (demand(instances, reach) > particles) {
            double low = 0x1p-16;
            double high = 0x1p112;
            for (int halving = 0; halving < 16; halving++) {
                double middle = Math.sqrt(low * high);
                if (demand(instances, middle) > particles) {
                    high = middle;
                } else {
                    low = middle;
                }
            }
            reach = low;
        }
        for (int i = 0; i < instances.size(); i++) {
            if (!instances.get(i).isAsleep()) {
                instances.get(i).setDensity((float) Math.floor(STEPS * density(i, reach)) / STEPS);
            }
        }
    }

    private double density(int index, double reach) {
        return Math.min(1, reach * nearness[index]);
    }

    private double demand(List<EffectInstance> instances, double reach) {
        double sum = 0;
        for (int i = 0; i < instances.size(); i++) {
            Demand demand = instances.get(i).effect().plan().demand;
            sum += instances.get(i).isAsleep() ? 0 : demand.fixed + demand.scalable * density(i, reach);
        }
        return sum;
    }
}
