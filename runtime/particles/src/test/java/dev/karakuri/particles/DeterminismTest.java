package dev.karakuri.particles;

import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.testkit.Allocations;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
    /** Replays and saved games depend on what a seed gives. */
    private static final int PINNED = 938200835;

    /** Every way of moving and being born, with some emitters too small for their births. */
    static Effect everything() {
        return Effect.of(
                EffectEmitter.builder("closed")
                        .looping(true)
                        .duration(between(0.3f, 0.6f))
                        .rest(between(0, 0.2f))
                        .delay(between(0, 0.1f))
                        .rate(between(200, 400).times(Curve.PUFF))
                        .burst(0.1f, 5, 30)
                        .life(between(0.01f, 0.9f))
                        .capacity(90)
                        .speed(between(1, 3))
                        .drag(2)
                        .gravity(0, -5, 0)
                        .wind(1, 0, 0)
                        .palette(0xff0000, 0x00ff00)
                        .build(),
                EffectEmitter.builder("ticked")
                        .looping(true)
                        .rate(Quantity.of(70))
                        .minimum(40)
                        .life(between(0.2f, 1.5f))
                        .startAge(between(0, 0.1f))
                        .spawn(Spawn.cone(0.2f, 40))
                        .offset(Quantity.of(0), Quantity.of(0.2f), Quantity.of(0))
                        .speed(between(1, 4).times(Curve.FALL))
                        .gravity(0, -9, 0)
                        .force(Force.turbulence(Quantity.of(1), 0.5f, 1))
                        .force(Force.vortex(between(1, 2), 0, 1, 0))
                        .impact(Impact.bounce(0.5f, 0.1f))
                        .spin(between(-90, 90))
                        .blend(Blend.ALPHA)
                        .build(),
                EffectEmitter.builder("splash")
                        .parent("ticked", Trigger.COLLISION)
                        .burst(0, 1, 3)
                        .burst(0.05f, 1)
                        .life(between(0.05f, 0.4f))
                        .capacity(25)
                        .speed(Quantity.of(1))
                        .gravity(0, -4, 0)
                        .impact(Impact.die())
                        .facing(Facing.STRETCHED)
                        .stretch(0.1f)
                        .build(),
                EffectEmitter.builder("trail")
                        .parent("closed", Trigger.LIFE)
                        .rate(between(20, 90))
                        .life(Quantity.of(0.2f))
                        .facing(Facing.RIBBON)
                        .inheritColor(true)
                        .build(),
                EffectEmitter.builder("ash")
                        .parent("splash", Trigger.DEATH)
                        .burst(0, 2)
                        .life(Quantity.of(0.3f))
                        .heading(between(0, 360).plus(Quantity.of(90), Curve.RISE))
                        .speed(Quantity.of(1))
                        .orbit(Quantity.of(0.1f), between(0, 360), Quantity.of(200))
                        .build());
    }

    static int hash(EffectInstance instance) {
        int hash = Long.hashCode(instance.overflow());
        for (int emitter = 0; emitter < instance.effect().emitters().size(); emitter++) {
            ParticleBuffer buffer = Playing.read(instance, emitter);
            assertThat(buffer.count())
                    .isEqualTo(instance.count(emitter))
                    .isLessThanOrEqualTo(instance.effect().capacity(emitter));
            for (int i = 0; i < buffer.count(); i++) {
                hash = 31 * hash
                        + Objects.hash(
                                buffer.position(i, new Vector3f()),
                                buffer.width(i),
                                buffer.angle(i),
                                buffer.color(i),
                                buffer.alpha(i));
            }
        }
        return hash;
    }

    private static int hashAt(Effect effect, long seed, double seconds) {
        EffectInstance instance = new EffectInstance(effect, seed);
        instance.seek(seconds);
        return hash(instance);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 24, 25, 30, 60, 144, 240, 1000})
    void everyFrameRateGivesThePinnedBits(int fps) {
        EffectInstance instance = new EffectInstance(everything(), 7);
        for (int frame = 0; frame < 3 * fps; frame++) {
            instance.update(1.0 / fps);
        }
        for (int emitter = 0; emitter < 5; emitter++) {
            assertThat(instance.count(emitter)).isPositive();
        }
        assertThat(instance.overflow(0)).isPositive();
        assertThat(instance.overflow(2)).isPositive();
        assertThat(hash(instance)).isEqualTo(PINNED);
    }

    @Property(tries = 40, seed = "4")
    void unevenFramesGiveWhatOneSeekGives(@ForAll long seed) {
        Effect effect = everything();
        EffectInstance instance = new EffectInstance(effect, seed);
        Random random = new Random(seed);
        while (instance.time() < 2) {
            instance.update(Math.pow(random.nextDouble(), 4) * 0.2);
        }
        assertThat(hash(instance)).isEqualTo(hashAt(effect, seed, instance.time()));
    }

    @Test
    void seekingBackReplays() {
        Effect effect = everything();
        EffectInstance instance = new EffectInstance(effect, 2);
        instance.seek(2.5);
        instance.stop();
        instance.seek(0.7);
        assertThat(hash(instance)).isEqualTo(hashAt(effect, 2, 0.7)).isNotEqualTo(hashAt(effect, 3, 0.7));
    }

    @Test
    void anHourLaterItIsAsExactAsAtTheStart() {
        EffectInstance instance = Playing.start(EffectEmitter.builder("stream")
                .looping(true)
                .rate(Quantity.of(10))
                .life(Quantity.of(100))
                .direction(1, 0, 0, 0)
                .speed(Quantity.of(1)));
        instance.seek(3600.05);
        List<Vector3f> positions = Playing.positions(Playing.read(instance, 0));
        assertThat(positions).hasSize(1000);
        for (int i = 0; i < 1000; i++) {
            Playing.assertNear(positions.get(i), 99.95 - 0.1 * i, 0, 0, 1e-4);
        }
    }

    @Test
    void ticksAndChildrenCrossAnEpochAlikeAtAnyFrameRate() {
        Effect effect = everything();
        EffectInstance instance = new EffectInstance(effect, 5);
        for (int frame = 0; frame < 685; frame++) {
            instance.update(0.1);
        }
        assertThat(instance.count(1)).isGreaterThan(39);
        assertThat(Playing.positions(Playing.read(instance, 1))).allMatch(position -> position.length() < 10);
        assertThat(hash(instance)).isEqualTo(hashAt(effect, 5, 68.5));
    }

    @Test
    void prewarmIsASeekThatTheClockDoesNotShow() {
        Effect cold = everything();
        Effect.Builder warm = Effect.builder().prewarm(1.5f);
        cold.emitters().forEach(warm::add);
        assertThat(hashAt(warm.build(), 1, 0)).isEqualTo(hashAt(cold, 1, 1.5));
    }

    @Test
    void instancesOfOneEffectRunInParallel() {
        Effect effect = everything();
        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .map(seed -> hashAt(effect, seed, 1))
                        .toArray())
                .isEqualTo(IntStream.range(0, 8)
                        .map(seed -> hashAt(effect, seed, 1))
                        .toArray());
    }

    @Test
    void aWarmFrameAllocatesNothing() {
        EffectWorld world = new EffectWorld();
        Effect puff = Effect.of(EffectEmitter.builder("puff")
                .burst(0, 20)
                .life(Quantity.of(0.2f))
                .speed(Quantity.of(1))
                .build());
        long handle = world.start(everything(), 1, 0, 0, 0);
        ParticleBuffer buffer = new ParticleBuffer();
        Extent bounds = new Extent();
        Quaternionf rotation = new Quaternionf();
        Runnable frame = () -> {
            world.start(puff, 3, 1, 2, 3);
            world.instance(handle).setPosition((float) world.instance(handle).time(), 0, 0);
            world.instance(handle).setRotation(rotation.rotateY(0.01f));
            world.update(1.0 / 60);
            buffer.fill(world.instances());
            buffer.sort(0, 0, -1);
            world.instance(handle).bounds(bounds);
        };
        assertThat(Allocations.whenWarm(100, frame)).isZero();
    }
}
