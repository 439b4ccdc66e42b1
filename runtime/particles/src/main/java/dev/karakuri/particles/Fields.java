package dev.karakuri.particles;

import java.util.Arrays;
import org.joml.Vector3f;

/** An emitter's attractors, vortices and turbulence, as they stand during one tick. */
final class Fields {
    /** A second noise drifts the other way, so that eddies change in place instead of sliding. */
    private static final float LAYER_GAIN = (float) Math.sqrt(0.5);

    private final Plan plan;
    private final Force[] forces;
    private final Vector3f[] centres;
    private final Vector3f[] axes;
    private final Vector3f offset = new Vector3f();
    private float scale;
    private double seconds;
    private int seed;

    Fields(Plan plan) {
        this.plan = plan;
        forces = plan.emitter.forces().toArray(Force[]::new);
        centres = new Vector3f[forces.length];
        axes = new Vector3f[forces.length];
        Arrays.setAll(centres, i -> new Vector3f());
        Arrays.setAll(axes, i -> new Vector3f());
    }

    void place(Stance stance, long moment, long emitterKey) {
        scale = stance.scale;
        seconds = moment / (double) Clock.MOMENTS_PER_SECOND;
        seed = (int) emitterKey;
        for (int i = 0; i < forces.length; i++) {
            stance.place(centres[i].set(forces[i].position()));
            if (forces[i].kind() == Force.Kind.VORTEX) {
                stance.turn(forces[i].axis().normalize(axes[i]));
            }
        }
    }

    /** Adds what acts on one particle at {@code position} to an acceleration and a velocity. */
    void add(float[][] page, int i, float t, Vector3f position, Vector3f acceleration, Vector3f flow) {
        for (int index = 0; index < forces.length; index++) {
            Force force = forces[index];
            float strength = plan.strengths[index].at(page, i, t) * scale;
            if (force.kind() == Force.Kind.TURBULENCE) {
                addTurbulence(force, index, strength, position, flow);
                continue;
            }
            centres[index].sub(position, offset);
            if (force.kind() == Force.Kind.VORTEX) {
                offset.cross(axes[index]);
            }
            float distance = offset.length();
            if (distance > 0) {
                float fade = force.size() == 0 ? 1 : Math.max(0, 1 - distance / (force.size() * scale));
                acceleration.add(offset.div(distance).mul(strength * fade));
            }
        }
    }

    private void addTurbulence(Force force, int index, float strength, Vector3f position, Vector3f flow) {
        float perUnit = 1 / (force.size() * scale);
        float x = position.x * perUnit;
        float y = position.y * perUnit;
        float z = position.z * perUnit;
        if (force.frequency() == 0) {
            flow.add(CurlNoise.at(seed + index, x, y, z, offset).mul(strength));
            return;
        }
        // Wrapped while a float can still place it finely; the jump, once in hours, changes only velocities.
        float shift = (float) (seconds * force.frequency() / 2 % 8192);
        flow.add(CurlNoise.at(seed + index, x + 0.6f * shift, y - 0.7f * shift, z + 0.4f * shift, offset)
                .mul(strength * LAYER_GAIN));
        flow.add(CurlNoise.at(
                        ~seed + index,
                        x - 0.6f * shift + 0.5f,
                        y + 0.7f * shift + 0.5f,
                        z - 0.4f * shift + 0.5f,
                        offset)
                .mul(strength * LAYER_GAIN));
    }
}
