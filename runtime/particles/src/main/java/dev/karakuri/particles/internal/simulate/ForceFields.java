package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.Force;
import dev.karakuri.particles.Thrust;
import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.CurlNoise;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.math.ShapeSampling;
import dev.karakuri.particles.internal.math.Trig;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import java.util.Arrays;
import org.joml.Vector3f;

/** An emitter's attractors, vortices, turbulence and thrusts, as they stand during one tick. */
final class ForceFields {
    /** A second noise drifts the other way, so that eddies change in place instead of sliding. */
    private static final float LAYER_GAIN = (float) Math.sqrt(0.5);

    private final EmitterPlan plan;
    private final Force[] forces;
    private final Vector3f[] centres;
    private final Vector3f[] axes;
    private final Vector3f offset = new Vector3f();
    private final Vector3f way = new Vector3f();
    private final EmitterTransform origin = new EmitterTransform();
    private long tickKey;
    private float scale;
    private double seconds;
    private int seed;

    ForceFields(EmitterPlan plan) {
        this.plan = plan;
        forces = plan.emitter.forces().toArray(Force[]::new);
        centres = new Vector3f[forces.length];
        axes = new Vector3f[forces.length];
        Arrays.setAll(centres, i -> new Vector3f());
        Arrays.setAll(axes, i -> new Vector3f());
    }

    void place(EmitterTransform transform, long moment, long emitterKey) {
        scale = transform.scale;
        origin.set(transform);
        tickKey = HashRandom.child(emitterKey, moment);
        seconds = moment / (double) Clock.MOMENTS_PER_SECOND;
        seed = (int) emitterKey;
        for (int i = 0; i < forces.length; i++) {
            transform.place(centres[i].set(forces[i].position()));
            if (forces[i].kind() == Force.Kind.VORTEX) {
                transform.turn(forces[i].axis().normalize(axes[i]));
            }
        }
    }

    /** Adds what acts on a batch at its midpoints to its accelerations and flows. */
    void add(float[][] page, StepBatch batch) {
        for (int index = 0; index < forces.length; index++) {
            if (forces[index].kind() == Force.Kind.TURBULENCE) {
                addTurbulence(index, page, batch);
            } else {
                addPull(index, page, batch);
            }
        }
        for (int index = 0; index < plan.emitter.thrusts().size(); index++) {
            addThrust(index, page, batch);
        }
    }

    private void addThrust(int index, float[][] page, StepBatch batch) {
        Thrust.Kind kind = plan.emitter.thrusts().get(index).kind();
        float[] terms = batch.terms;
        for (int k = 0, at = 0; k < batch.count; k++, at += StepBatch.STRIDE) {
            int i = batch.indices[k];
            float t = terms[at + StepBatch.PROGRESS];
            float azimuth = plan.thrusts[3 * index + 2].at(page, i, t);
            if (kind == Thrust.Kind.BROWNIAN) {
                long bits = HashRandom.child(tickKey, (long) azimuth);
                ShapeSampling.aboutY(1 - 2 * HashRandom.first(bits), HashRandom.second(bits), way);
            } else {
                float turns = plan.thrusts[3 * index + 1].at(page, i, t) / 360;
                float across = Trig.sin(turns);
                origin.turn(
                        way.set(across * Trig.cos(azimuth / 360), Trig.cos(turns), across * Trig.sin(azimuth / 360)));
            }
            if (kind == Thrust.Kind.AROUND) {
                int place = at + StepBatch.MIDPOINT;
                way.cross(offset.set(terms[place], terms[place + 1], terms[place + 2])
                        .sub(origin.position));
                // On the axis, what is left of the product is only rounding.
                way.mul(way.lengthSquared() > 1e-10f * offset.lengthSquared() + 1e-30f ? 1 / way.length() : 0);
            }
            way.mul(plan.thrusts[3 * index].at(page, i, t) * scale);
            batch.add(at + StepBatch.ACCELERATION, way.x, way.y, way.z);
        }
    }

    private float strength(int index, float[][] page, StepBatch batch, int k) {
        return plan.strengths[index].at(page, batch.indices[k], batch.terms[k * StepBatch.STRIDE + StepBatch.PROGRESS])
                * scale;
    }

    private void addPull(int index, float[][] page, StepBatch batch) {
        Force force = forces[index];
        float[] terms = batch.terms;
        for (int k = 0, at = 0; k < batch.count; k++, at += StepBatch.STRIDE) {
            int place = at + StepBatch.MIDPOINT;
            centres[index].sub(terms[place], terms[place + 1], terms[place + 2], offset);
            if (force.kind() == Force.Kind.VORTEX) {
                offset.cross(axes[index]);
            }
            float distance = offset.length();
            if (distance > 0) {
                float fade = force.size() == 0 ? 1 : Math.max(0, 1 - distance / (force.size() * scale));
                offset.div(distance).mul(strength(index, page, batch, k) * fade);
                batch.add(at + StepBatch.ACCELERATION, offset.x, offset.y, offset.z);
            }
        }
    }

    private void addTurbulence(int index, float[][] page, StepBatch batch) {
        Force force = forces[index];
        float perUnit = 1 / (force.size() * scale);
        // Wrapped while a float can still place it finely; the jump, once in hours, changes only velocities.
        float shift = (float) (seconds * force.frequency() / 2 % 8192);
        float[] terms = batch.terms;
        for (int k = 0, at = 0; k < batch.count; k++, at += StepBatch.STRIDE) {
            float x = terms[at + StepBatch.MIDPOINT] * perUnit;
            float y = terms[at + StepBatch.MIDPOINT + 1] * perUnit;
            float z = terms[at + StepBatch.MIDPOINT + 2] * perUnit;
            float strength = strength(index, page, batch, k);
            int flow = at + StepBatch.FLOW;
            if (force.frequency() == 0) {
                CurlNoise.add(seed + index, x, y, z, strength, flow, terms);
            } else {
                strength *= LAYER_GAIN;
                CurlNoise.add(
                        seed + index, x + 0.6f * shift, y - 0.7f * shift, z + 0.4f * shift, strength, flow, terms);
                CurlNoise.add(
                        ~seed + index,
                        x - 0.6f * shift + 0.5f,
                        y + 0.7f * shift + 0.5f,
                        z - 0.4f * shift + 0.5f,
                        strength,
                        flow,
                        terms);
            }
        }
    }
}
