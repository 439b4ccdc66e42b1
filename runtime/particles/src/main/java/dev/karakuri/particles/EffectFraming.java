package dev.karakuri.particles;

import dev.karakuri.particles.internal.math.HashRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds the box that frames an effect. A few faint strays must not decide it, so it trims by visible weight. */
final class EffectFraming {
    private static final int TIMES = 32;
    private static final int MOST_PER_TIME = 1000;
    private static final double LONGEST_SECONDS = 20;
    private static final double TRIMMED_SHARE = 0.002;

    private static final int MESH_POINTS = 16;
    private static final int MOST_WINDOWS = 200;

    /** About the pixels across a picture. */
    private static final float MOST_THICKNESSES = 800;

    /** Across a window, so that the thickest particle is a few pixels wide in any but a tiny picture. */
    private static final float WINDOW_THICKNESSES = 240;

    /** Textures fade out before the edge of their quad. */
    private static final float VISIBLE_RADIUS = 0.45f;

    private record Sample(Vector3fc position, float radius, float thickness, float weight) {}

    private EffectFraming() {}

    static Extent measure(Effect effect) {
        double seconds = Math.min(effect.previewDuration(), LONGEST_SECONDS);
        List<Sample> samples = sample(effect, seconds);
        Extent extent = box(samples, effect.isPlanar());
        boolean tooWide = effect.isPlanar() && effect.isLooping() && isTooWide(extent, samples);
        return tooWide ? window(extent, samples) : extent;
    }

    /**
     * 2D rain is made to fall far past the screen, and framed whole it would be too thin to see. So this is the part of it,
     * about a screen in size, where the most shows.
     */
    private static Extent window(Extent whole, List<Sample> samples) {
        float half = (float) (WINDOW_THICKNESSES * thickest(samples) / 2);

        Vector3fc best = samples.get(0).position;
        double most = 0;
        for (int i = 0; i < samples.size(); i += 1 + samples.size() / MOST_WINDOWS) {
            Vector3fc centre = samples.get(i).position;
            double shown = samples.stream()
                    .filter(sample -> sample.position.distance(centre) < half)
                    .mapToDouble(Sample::weight)
                    .sum();
            best = shown > most ? centre : best;
            most = Math.max(most, shown);
        }
        Extent window = new Extent();
        window.box.include(best.x(), best.y(), 0, half);
        window.box.min.max(whole.min());
        window.box.max.min(whole.max());
        return window;
    }

    private static double thickest(List<Sample> samples) {
        return samples.stream().mapToDouble(Sample::thickness).max().orElse(Double.POSITIVE_INFINITY);
    }

    private static boolean isTooWide(Extent extent, List<Sample> samples) {
        return extent.min().distance(extent.max()) > MOST_THICKNESSES * thickest(samples);
    }

    private static List<Sample> sample(Effect effect, double seconds) {
        EffectInstance instance = new EffectInstance(effect, 1);
        ParticleBuffer buffer = new ParticleBuffer();
        List<Sample> samples = new ArrayList<>();
        for (int time = 0; time < TIMES; time++) {
            instance.seek(seconds * (time + 0.5) / TIMES);
            buffer.fillShapes(List.of(instance), (each, emitter) -> false);
            int step = 1 + buffer.count() / MOST_PER_TIME;
            for (int i = 0; i < buffer.count(); i += step) {
                if (buffer.spriteEmitter(buffer.sprite(i)).geometry().kind() != ParticleGeometry.Kind.QUAD) {
                    sampleShape(buffer, i, step, samples);
                    continue;
                }
                float size = Math.max(Math.abs(buffer.width(i)), Math.abs(buffer.height(i)));
                float thickness = Math.min(Math.abs(buffer.width(i)), Math.abs(buffer.height(i)));
                float weight = opacity(buffer, i) * size * step;
                if (weight > 0) {
                    samples.add(
                            new Sample(buffer.position(i, new Vector3f()), size * VISIBLE_RADIUS, thickness, weight));
                }
            }
        }
        return samples;
    }

    private static float opacity(ParticleBuffer buffer, int record) {
        return buffer.spriteEmitter(buffer.sprite(record)).shading().isColorPremultiplied() ? 1 : buffer.alpha(record);
    }

    /** A patch or a beam's segment by its first edge, and a mesh by a few of its vertices. */
    private static void sampleShape(ParticleBuffer buffer, int record, int step, List<Sample> dest) {
        ParticleGeometry geometry = buffer.spriteEmitter(buffer.sprite(record)).geometry();
        float[] data = buffer.data();
        int at = record * buffer.stride() + ParticleBuffer.TANGENT;
        int axis = record * buffer.stride() + ParticleBuffer.AXIS;
        float width = Math.abs(buffer.width(record));
        List<Vector3f> offsets = new ArrayList<>();
        ParticleMesh mesh = geometry.mesh();
        if (mesh != null) {
            Quaternionf rotation = new Quaternionf(data[at], data[at + 1], data[at + 2], data[at + 3]);
            float[] vertices = mesh.parts().get(0).positions();
            for (int i = 0; i < MESH_POINTS; i++) {
                int vertex = 3 * (int) (HashRandom.spread(i + (long) record) * (vertices.length / 3f) * 0.9999f);
                offsets.add(rotation.transform(new Vector3f(
                        vertices[vertex] * width,
                        vertices[vertex + 1] * buffer.height(record),
                        vertices[vertex + 2] * width)));
            }
        } else {
            Vector3f half = new Vector3f(data[at], data[at + 1], data[at + 2])
                    .mul(geometry.kind() == ParticleGeometry.Kind.BEAM ? 0 : 1);
            offsets.addAll(List.of(half, half.negate(new Vector3f())));
            if (geometry.kind() != ParticleGeometry.Kind.TRAIL) {
                offsets.get(1).add(data[axis], data[axis + 1], data[axis + 2]);
            }
        }
        float weight = opacity(buffer, record) * width * step / offsets.size();
        for (int i = 0; weight > 0 && i < offsets.size(); i++) {
            dest.add(new Sample(buffer.position(record, new Vector3f()).add(offsets.get(i)), 0, width, weight));
        }
    }

    private static Extent box(List<Sample> samples, boolean planar) {
        Extent extent = new Extent();
        if (!samples.isEmpty()) {
            for (int side = -1; side <= 1; side += 2) {
                extent.box.include(
                        edge(samples, 0, side), edge(samples, 1, side), planar ? 0 : edge(samples, 2, side), 0);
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
