package dev.karakuri.particles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Short ways to play an emitter and read its particles. */
final class Playing {
    private Playing() {}

    /** Particles that live ten seconds and stay opaque. */
    static EmitterBuilder lasting(int count) {
        return EffectEmitter.builder("test")
                .burst(0, count)
                .life(Quantity.of(10))
                .alpha(Quantity.of(1));
    }

    static EffectInstance start(EmitterBuilder... emitters) {
        return new EffectInstance(
                Effect.of(Arrays.stream(emitters).map(EmitterBuilder::build).toArray(EffectEmitter[]::new)), 1);
    }

    static ParticleBuffer at(double seconds, EmitterBuilder emitter) {
        EffectInstance instance = start(emitter);
        instance.seek(seconds);
        return read(instance, 0);
    }

    static ParticleBuffer read(EffectInstance instance, int emitter) {
        ParticleBuffer buffer = new ParticleBuffer();
        buffer.fill(instance, emitter);
        return buffer;
    }

    static List<Vector3f> positions(ParticleBuffer buffer) {
        return IntStream.range(0, buffer.count())
                .mapToObj(i -> buffer.position(i, new Vector3f()))
                .toList();
    }

    static Vector3f field(ParticleBuffer buffer, int record, int offset) {
        int at = record * buffer.stride() + offset;
        return new Vector3f(buffer.data()[at], buffer.data()[at + 1], buffer.data()[at + 2]);
    }

    static void assertNear(Vector3f actual, double x, double y, double z, double tolerance) {
        assertThat(actual.distance((float) x, (float) y, (float) z))
                .as("(%s, %s, %s) from (%s, %s, %s)", actual.x, actual.y, actual.z, x, y, z)
                .isLessThanOrEqualTo((float) tolerance);
    }
}
