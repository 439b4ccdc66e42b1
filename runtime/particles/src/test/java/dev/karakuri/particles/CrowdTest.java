package dev.karakuri.particles;

import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What keeps many particles and many effects cheap, none of which may change a bit. */
class CrowdTest {
    private static final FrustumIntersection VIEW =
            new FrustumIntersection(new Matrix4f().perspective(1, 1, 0.1f, 1000));

    private static EmitterBuilder stream(float rate) {
        return EffectEmitter.builder("stream")
                .looping(true)
                .rate(Quantity.of(rate))
                .life(between(0.2f, 0.4f))
                .speed(between(1, 2))
                .gravity(0, -3, 0)
                .size(between(0.1f, 0.2f));
    }

    static List<EmitterBuilder> denseStreams() {
        return List.of(
                stream(50_000)
                        .life(between(0.3f, 0.4f))
                        .size(between(-1, 1).clamped(0.1f, 1))
                        .speed(between(-1, 2).clamped(0, 1))
                        .alpha(between(0, 1).shared()),
                stream(60_000).direction(1, 2, 3, 40).palette(0xff0000, 0x00ff00),
                stream(60_000).capacity(17_000).spawn(Spawn.cone(1, 20)),
                stream(9000)
                        .spawn(Spawn.box(1, 2, 3))
                        .direction(0, 1, 0, 10)
                        .speed(between(1, 2).times(Curve.FALL))
                        .local(true)
                        .life(between(0.2f, 0.4f).shared()));
    }

    @ParameterizedTest
    @MethodSource("denseStreams")
    void runsOfBirthsAndCountedDeathsGiveWhatSingleOnesGive(EmitterBuilder stream) {
        // An emitter that has a sub-emitter bears its particles one by one, and looks for its dead.
        EffectInstance single =
                Playing.start(stream, EffectEmitter.builder("idle").parent("stream", Trigger.DEATH));
        EffectInstance together = Playing.start(stream);
        for (EffectInstance instance : List.of(single, together)) {
            instance.setPosition(1, 2, 3);
            instance.setScale(0.7f);
            instance.setRotation(new Quaternionf().rotationXYZ(1, 2, 3));
            for (int frame = 0; frame < 25; frame++) {
                instance.update(0.047);
            }
        }
        assertThat(together.count()).isGreaterThan(1000).isEqualTo(single.count());
        assertThat(DeterminismTest.hash(together)).isEqualTo(DeterminismTest.hash(single));
        Extent bounds = together.bounds(new Extent());
        assertThat(Playing.positions(Playing.read(together, 0)))
                .allMatch(at ->
                        new Vector3f(at).max(bounds.min()).min(bounds.max()).equals(at));
    }

    @Test
    void theShaderIsSentLittleMoreThanTheBirths() {
        EffectInstance instance = Playing.start(stream(60_000));
        ShaderParticles particles = new ShaderParticles(instance, 0);
        long[] sent = new long[1];
        ShaderParticles.Uploader counter = (offset, values, from, count) -> sent[0] += count;
        instance.seek(1);
        particles.update(counter);
        sent[0] = 0;
        for (int frame = 0; frame < 60; frame++) {
            instance.update(1.0 / 60);
            particles.update(counter);
        }
        assertThat(sent[0]).isEqualTo(9 * 60_000);
    }

    @Test
    void outOfViewItSleepsAndWakesToTheSameBits() {
        Effect effect = Effect.of(stream(100)
                .force(Force.turbulence(Quantity.of(1), 1, 1))
                .impact(Impact.bounce(1, 0))
                .build());
        int[] asked = new int[1];
        EffectInstance sleeper = new EffectInstance(effect, 1);
        EffectInstance awake = new EffectInstance(effect, 1);
        sleeper.setGround((x, z) -> 0 * asked[0]++);
        awake.setGround((x, z) -> 0);
        for (int frame = 0; frame < 800; frame++) {
            for (EffectInstance instance : List.of(sleeper, awake)) {
                instance.setPosition(frame < 798 ? 0 : 1, 0, 20);
                instance.update(0.1);
            }
            assertThat(sleeper.sleepOutside(VIEW)).isEqualTo(frame < 798);
            assertThat(sleeper.isFinished()).isFalse();
        }
        assertThat(DeterminismTest.hash(sleeper)).isEqualTo(DeterminismTest.hash(awake));
        assertThat(asked[0]).isLessThan(5000);
    }

    @Test
    void whatMayReachIntoViewStaysAwake() {
        EffectInstance instance = Playing.start(stream(100).speed(Quantity.of(60)));
        instance.setPosition(0, 0, 20);
        instance.update(1);
        assertThat(instance.sleepOutside(VIEW)).isFalse();
    }

    @Test
    void aBudgetThinsTheDistantFirstAndCanBeLifted() {
        Effect effect = Effect.of(
                stream(3333).build(),
                EffectEmitter.builder("glow").looping(true).minimum(2).build());
        EffectWorld world = new EffectWorld();
        for (int metres = 2; metres <= 20; metres += 2) {
            world.start(effect, metres, 100, 0, metres);
        }
        world.setViewer(100, 0, 0);
        world.setBudget(4000);
        world.update(1);
        List<Integer> counts =
                world.instances().stream().map(instance -> instance.count(0)).toList();
        assertThat(counts.stream().mapToInt(Integer::intValue).sum()).isBetween(3800, 4050);
        assertThat(counts.get(0)).isGreaterThan(950);
        assertThat(counts.subList(2, 10)).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(world.instances().get(9).count(1)).isEqualTo(2);
        world.setBudget(Integer.MAX_VALUE);
        world.update(1);
        assertThat(world.instances().get(9).count(0)).isGreaterThan(950);
    }

    @ParameterizedTest
    @MethodSource("denseStreams")
    void columnsHoldWhatRecordsHoldAndTheDeadHaveNoWidth(EmitterBuilder stream) {
        EffectInstance instance = Playing.start(stream);
        instance.setScale(2);
        instance.setTint(1, 0.5f, 1, 1);
        instance.update(0.5);
        instance.update(0.01);
        ParticleColumns columns = new ParticleColumns();
        columns.fill(instance, 0);
        ParticleBuffer records = Playing.read(instance, 0);
        int[] living = IntStream.range(0, columns.count())
                .filter(i -> columns.widths()[i] != 0)
                .toArray();
        float[] interleaved = new float[5 * living.length];
        for (int k = 0; k < living.length; k++) {
            for (int axis = 0; axis < 3; axis++) {
                interleaved[5 * k + axis] = columns.positions(axis)[living[k]];
            }
            interleaved[5 * k + 3] = columns.widths()[living[k]];
            interleaved[5 * k + 4] = Float.intBitsToFloat(columns.colors()[living[k]]);
        }
        assertThat(living).hasSize(instance.count());
        assertThat(Arrays.equals(interleaved, Arrays.copyOf(records.data(), 5 * living.length)))
                .isTrue();
    }
}
