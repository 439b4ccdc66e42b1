package dev.karakuri.particles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds the box that frames an effect. A few faint strays must not decide it, so it trims by visible weight. */
final class Framing {
    private static final int TIMES = 32;
    private static final int MOST_PER_TIME = 1000;
    private static final double LONGEST_SECONDS = 20;
    private static final double TRIMMED_SHARE = 0.002;

    /** Textures fade out before the edge of their quad. */
    private static final float VISIBLE_RADIUS = 0.45f;

    private record Sample(Vector3fc position, float radius, float weight) {}

    private Framing() {}

    static Extent measure(Effect effect) {
        EffectInstance instance = new EffectInstance(effect, 1);
        ParticleBuffer buffer = new ParticleBuffer();
        List<Sample> samples = new ArrayList<>();
        double seconds = Math.min(effect.previewDuration(), LONGEST_SECONDS);
        for (int time = 0; time < TIMES; time++) {
            instance.seek(seconds * (time + 0.5) / TIMES);
            buffer.fill(instance);
            int step = 1 + buffer.count() / MOST_PER_TIME;
            for (int i = 0; i < buffer.count(); i += step) {
                float size = Math.max(Math.abs(buffer.width(i)), Math.abs(buffer.height(i)));
                float weight = buffer.alpha(i) * size * step;
                if (weight > 0) {
                    samples.add(new Sample(buffer.position(i, new Vector3f()), size * VISIBLE_RADIUS, weight));
                }
            }
        }
        Extent extent = new Extent();
        if (!samples.isEmpty()) {
            for (int side = -1; side <= 1; side += 2) {
                extent.include(
                        edge(samples, 0, side),
                        edge(samples, 1, side),
                        effect.isPlanar() ? 0 : edge(samples, 2, side),
                        0);
            }
        }
        return extent;
    }

    private static float edge(List<Sample> samples, int axis, int side) {
        samples.sort(Comparator.comparingDouble(sample -> -side * sample.position.get(axis) - sample.radius));
        double trimmed = samples.stream().mapToDouble(Sample::weight).sum() * TRIMMED_SHARE;
        int first = 0;
        while (trimmed > samples.get(first).weight) {
            trimmed -= samples.get(first++).weight;
        }
        return samples.get(first).position.get(axis) + side * samples.get(first).radius;
    }
}
