package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.output.LightWriter;
import dev.karakuri.particles.internal.plan.LifetimeTrack;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;
import java.util.List;
import org.joml.Vector3f;

/**
 * The point lights of any number of instances: the particles of emitters that have a {@linkplain EmitterBuilder#light
 * light}, up to the 16 youngest of each. A warm fill allocates nothing. For one thread at a time.
 */
public final class EffectLights {
    private final LightWriter lights = new LightWriter();

    /** None yet. */
    public EffectLights() {}

    /** Replaces the lights with those that the instances give now. */
    public void fill(List<EffectInstance> instances) {
        Checks.noNulls("instances", instances);
        lights.count = 0;
        for (int i = 0; i < instances.size(); i++) {
            EffectInstance instance = instances.get(i);
            EmitterSimulation[] emitters = instance.simulation().emitters;
            for (int emitter = 0; emitter < emitters.length; emitter++) {
                LifetimeTrack intensity = emitters[emitter].plan.appearance.light;
                if (intensity != null && instance.count(emitter) > 0) {
                    lights.add(instance.simulation(), emitters[emitter], intensity, instance.tint());
                }
            }
        }
    }

    /** The number of lights. */
    public int count() {
        return lights.count;
    }

    /** A light's place in world metres. */
    public Vector3f position(int light, Vector3f dest) {
        return dest.set(field(light, 0), field(light, 1), field(light, 2));
    }

    /** Its red, green and blue, each from 0 to 1. */
    public Vector3f color(int light, Vector3f dest) {
        return dest.set(field(light, 3), field(light, 4), field(light, 5));
    }

    /** What multiplies its colour. */
    public float intensity(int light) {
        return field(light, 6);
    }

    /** The metres at which it has faded out. */
    public float range(int light) {
        return field(light, 7);
    }

    private float field(int light, int offset) {
        return lights.data[Checks.index("light", light, lights.count) * LightWriter.STRIDE + offset];
    }
}
