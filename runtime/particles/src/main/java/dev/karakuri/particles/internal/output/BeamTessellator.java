package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.math.ShapeSampling;
import dev.karakuri.particles.internal.plan.GeometryPlan;
import dev.karakuri.particles.internal.plan.RecordLayout;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;
import java.util.Arrays;
import org.joml.Vector3f;

/** Cuts each beam into ribbon segments from its particle to the target, jagged by noise and forked. */
final class BeamTessellator {
    private static final int OCTAVES = 3;

    private final Vector3f[] points = new Vector3f[257];
    private final Vector3f[] forks = new Vector3f[16];
    private final Vector3f target = new Vector3f();
    private final Vector3f start = new Vector3f();
    private final Vector3f way = new Vector3f();
    private final Vector3f across = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f vector = new Vector3f();

    BeamTessellator() {
        Arrays.setAll(points, i -> new Vector3f());
        Arrays.setAll(forks, i -> new Vector3f());
    }

    void tessellate(EmitterSimulation simulation, RecordArray particles, RecordArray dest) {
        ParticleGeometry beam = simulation.plan.emitter.geometry();
        simulation.path.span(simulation.path.to, 0, target).add(simulation.path.to.position);
        for (int at = 0; at < particles.count * particles.stride; at += particles.stride) {
            long flicker = (long) (particles.data[at + RecordLayout.SHADING + 1] * beam.flicker());
            long key = HashRandom.child(HashRandom.mix((long) particles.data[at + ShapeFields.SEED]), flicker);
            float length = target.sub(particles.get(at, start), way).length();
            if (!(length > 0)) {
                continue;
            }
            lay(key, beam.segments(), beam.jitter());
            addStrip(particles, at, beam.segments(), 1, 1, dest);
            for (int branch = 0; branch < beam.branches(); branch++) {
                forks[branch].set(points[
                        (int) (beam.segments() * (0.15f + 0.55f * HashRandom.first(HashRandom.child(~key, branch))))]);
            }
            for (int branch = 0; branch < beam.branches(); branch++) {
                long bits = HashRandom.mix(HashRandom.child(~key, branch));
                ShapeSampling.aboutY(1 - 2 * HashRandom.first(bits), HashRandom.second(bits), vector);
                target.sub(particles.get(at, start), way).add(vector.mul(0.8f * length));
                way.normalize(length * (0.12f + 0.2f * HashRandom.first(HashRandom.mix(bits))));
                start.set(forks[branch]);
                lay(bits, GeometryPlan.branchSegments(beam), beam.jitter());
                addStrip(particles, at, GeometryPlan.branchSegments(beam), 0.6f, 0, dest);
            }
        }
    }

    /** Lays the points from the start along the way. Both ends stay in place. */
    private void lay(long key, int segments, float jitter) {
        float stray = jitter * way.length();
        way.cross(Math.abs(way.y) > 0.9f * way.length() ? vector.set(1, 0, 0) : vector.set(0, 1, 0), across)
                .normalize(stray);
        way.cross(across, up).div(way.length());
        for (int point = 0; point <= segments; point++) {
            float share = point / (float) segments;
            Vector3f place = way.mul(share, points[point]).add(start);
            for (int octave = 0; stray > 0 && octave < OCTAVES; octave++) {
                int spans = Math.max(2, segments / (octave == 0 ? 9 : octave == 1 ? 3 : 1));
                int node = Math.min(spans - 1, (int) (share * spans));
                float weight = 1f / (1 << octave) * (octave == 0 ? 0.8f : 0.7f);
                float beyond = share * spans - node;
                displace(key, octave, node, spans, weight * (1 - beyond), place);
                displace(key, octave, node + 1, spans, weight * beyond, place);
            }
        }
    }

    private void displace(long key, int octave, int node, int spans, float weight, Vector3f dest) {
        if (node > 0 && node < spans) {
            long bits = HashRandom.child(key, OCTAVES * (long) node + octave);
            dest.add(across.mul(weight * (2 * HashRandom.first(bits) - 1), vector));
            dest.add(up.mul(weight * (2 * HashRandom.second(bits) - 1), vector));
        }
    }

    private void addStrip(
            RecordArray particles, int from, int segments, float firstWidth, float lastWidth, RecordArray dest) {
        float width = particles.data[from + RecordLayout.WIDTH];
        for (int segment = 0; segment < segments; segment++) {
            int at = dest.addCopy(particles, from);
            float[] data = dest.data;
            dest.set(at + RecordLayout.POSITION, points[segment]);
            dest.set(at + RecordLayout.AXIS, points[segment + 1].sub(points[segment], vector));
            data[at + RecordLayout.END_COLOR] = data[at + RecordLayout.COLOR];
            // A wide strip would fold over itself at each kink, so its direction is taken over about its own width.
            int spread = (int) Math.min(segments, 1 + Math.abs(width) * segments / way.length());
            for (int end = 0; end < 2; end++) {
                int point = segment + end;
                int tangent = at + (end == 0 ? RecordLayout.TANGENT : RecordLayout.END_TANGENT);
                float share = point / (float) segments;
                dest.set(
                        tangent,
                        points[Math.min(segments, point + spread)].sub(points[Math.max(0, point - spread)], vector));
                data[tangent + 3] = share;
                data[at + (end == 0 ? RecordLayout.WIDTH : RecordLayout.HEIGHT)] =
                        width * (firstWidth + (lastWidth - firstWidth) * share);
            }
        }
    }
}
