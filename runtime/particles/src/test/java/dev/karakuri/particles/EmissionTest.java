package dev.karakuri.particles;

import static dev.karakuri.particles.Playing.assertNear;
import static dev.karakuri.particles.Playing.at;
import static dev.karakuri.particles.Playing.lasting;
import static dev.karakuri.particles.Playing.positions;
import static dev.karakuri.particles.Playing.read;
import static dev.karakuri.particles.Playing.start;
import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmissionTest {
    private static EmitterBuilder stream(float rate, float life) {
        return EffectEmitter.builder("stream")
                .looping(true)
                .rate(Quantity.of(rate))
                .life(Quantity.of(life));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 50, 60, 144, 240})
    void threeHundredASecondForTwoSecondsKeepsSixHundredAlive(int fps) {
        EffectInstance instance = start(stream(300, 2).capacity(600));
        instance.update(2);
        for (int frame = 0; frame < 3 * fps; frame++) {
            instance.update(1.0 / fps);
            assertThat(instance.count()).isEqualTo(600);
        }
        assertThat(instance.overflow()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 30, 144})
    void aFastEmitterLeavesAnEvenTrail(int fps) {
        EffectInstance instance = start(
                stream(200, 5),
                EffectEmitter.builder("marks").looping(true).ratePerDistance(4).life(Quantity.of(5)));
        instance.setPosition(0, 0, 0);
        for (int frame = 1; frame <= fps; frame++) {
            instance.setPosition(100f * frame / fps, 0, 0);
            instance.update(1.0 / fps);
        }
        List<Vector3f> timed = positions(read(instance, 0));
        List<Vector3f> marks = positions(read(instance, 1));
        assertThat(timed).hasSize(201);
        assertThat(marks.size()).isBetween(399, 400);
        for (int i = 0; i < 200; i++) {
            assertNear(timed.get(i), 0.5 * i, 0, 0, 2e-3);
            assertNear(marks.get(i), 0.25 * (i + 1), 0, 0, 1e-4);
        }
    }

    @Test
    void aTeleportLeavesNoTrailAndALeapIsCountedQuickly() {
        EffectInstance instance = start(
                EffectEmitter.builder("marks").looping(true).ratePerDistance(10).capacity(100));
        instance.update(0.1);
        instance.teleport(50, 0, 0);
        instance.update(0.1);
        assertThat(instance.count()).isZero();
        instance.setPosition(1e9f, 0, 0);
        instance.update(0.1);
        assertThat(instance.count()).isEqualTo(100);
        assertThat((double) instance.overflow()).isCloseTo(1e10, withinPercentage(0.01));
    }

    @ParameterizedTest
    @CsvSource({"0.49,0", "0.5,3", "0.75,10", "1.99,10", "2,13", "2.25,20"})
    void burstsComeAfterTheDelayInEachCycle(double seconds, int count) {
        assertThat(at(
                                seconds,
                                lasting(3)
                                        .burst(0.25f, 7)
                                        .delay(Quantity.of(0.5f))
                                        .looping(true)
                                        .rest(Quantity.of(0.5f)))
                        .count())
                .isEqualTo(count);
    }

    @Test
    void aRateEndsWithItsCycleAndFollowsItsCurve() {
        assertThat(at(5, stream(250, 9).looping(false).duration(Quantity.of(0.2f)))
                        .count())
                .isEqualTo(50);
        EmitterBuilder rising = stream(0, 9)
                .looping(false)
                .duration(Quantity.of(2))
                .rate(Quantity.of(1000).times(Curve.RISE));
        assertThat(at(1, rising).count()).isCloseTo(250, within(1));
        assertThat(at(3, rising).count()).isCloseTo(1000, within(1));
        assertThat(at(3, rising.rate(Quantity.of(-100).to(Quantity.of(100)))).count())
                .isCloseTo(50, within(1));
        assertThat(at(9.5, stream(0.25f, 20)).count()).isEqualTo(3);
    }

    @Test
    void aMinimumReplacesTheDeadUntilTheCycleEnds() {
        EffectInstance instance = start(EffectEmitter.builder("pool")
                .minimum(50)
                .duration(Quantity.of(2))
                .life(between(0.1f, 0.4f)));
        for (int frame = 0; frame < 140; frame++) {
            assertThat(instance.count()).isEqualTo(50);
            instance.update(1.0 / 71);
        }
        instance.update(0.5);
        assertThat(instance.isFinished()).isTrue();
    }

    @Test
    void overflowIsCountedAndNeverHappensWithTheCapacityThatIsWorkedOut() {
        EffectInstance full = start(lasting(100).capacity(30));
        assertThat(full.count()).isEqualTo(30);
        assertThat(full.overflow()).isEqualTo(70);

        EffectInstance roomy = start(
                stream(77, 1.3f).duration(between(0.2f, 0.5f)).burst(0.1f, 3, 9).minimum(20),
                EffectEmitter.builder("child").parent("stream", Trigger.DEATH).burst(0.2f, 3),
                EffectEmitter.builder("trail").parent("child", Trigger.LIFE).rate(Quantity.of(5)));
        roomy.seek(8);
        assertThat(roomy.count(2)).isGreaterThan(1000);
        assertThat(roomy.overflow()).isZero();
    }

    @Test
    void aSharedLifeIsDrawnOnceACycle() {
        ParticleBuffer buffer = at(
                0.5,
                lasting(20).life(between(1, 9).shared()).size(Quantity.of(1).times(Curve.RISE)));
        assertThat(IntStream.range(0, 20).mapToObj(buffer::width).distinct()).hasSize(1);
    }

    @Test
    void startAgeSkipsTheFirstOfALifeWhetherTickedOrNot() {
        EmitterBuilder emitter =
                lasting(1).startAge(Quantity.of(2)).direction(1, 0, 0, 0).speed(Quantity.of(3));
        assertNear(positions(at(1, emitter)).get(0), 9, 0, 0, 1e-4);
        assertNear(
                positions(at(1, emitter.force(Force.attractor(Quantity.of(0))))).get(0), 9, 0, 0, 1e-3);
        assertThat(at(8, emitter).count()).isZero();
    }

    @Test
    void stoppingLetsTheLivingPlayOutAndPausingHoldsThem() {
        EffectInstance instance = start(stream(100, 1));
        instance.update(0.495);
        instance.setPaused(true);
        instance.update(5);
        instance.setPaused(false);
        instance.stop();
        instance.update(0.4);
        assertThat(instance.count()).isEqualTo(50);
        assertThat(instance.isFinished()).isFalse();
        instance.update(0.6);
        assertThat(instance.isFinished()).isTrue();
    }

    @Test
    void aNegativeTimeWaits() {
        EffectInstance instance = start(lasting(4));
        instance.seek(-1);
        instance.update(0.75);
        assertThat(instance.count()).isZero();
        assertThat(instance.isFinished()).isFalse();
        instance.update(0.25);
        assertThat(instance.count()).isEqualTo(4);
    }

    @Test
    void durationCoversTheLastChild() {
        EffectInstance instance = start(
                lasting(1).life(Quantity.of(2)).delay(Quantity.of(1)),
                EffectEmitter.builder("child").parent("test", Trigger.DEATH).burst(0.5f, 1));
        assertThat(instance.effect().duration()).isEqualTo(4.5);
        instance.seek(4.49);
        assertThat(instance.count(1)).isEqualTo(1);
        instance.seek(4.5);
        assertThat(instance.isFinished()).isTrue();
        assertThat(start(stream(1, 1)).effect().duration()).isInfinite();
    }

    @Test
    void subEmittersFireWhereAndWhenTheirParentIs() {
        EffectInstance instance = start(
                lasting(1).offset(Quantity.of(0), Quantity.of(2), Quantity.of(0)),
                lasting(1).parent("test", Trigger.BIRTH));
        assertNear(positions(read(instance, 1)).get(0), 0, 2, 0, 0);

        instance = start(
                EffectEmitter.builder("parent")
                        .burst(0, 1)
                        .life(Quantity.of(9))
                        .offset(Quantity.of(0), Quantity.of(2), Quantity.of(0))
                        .direction(1, -1, 0, 0)
                        .speed(Quantity.of((float) Math.sqrt(2)))
                        .impact(Impact.die())
                        .palette(0x204060),
                lasting(2).parent("parent", Trigger.COLLISION).inheritColor(true),
                lasting(3).parent("parent", Trigger.DEATH),
                EffectEmitter.builder("trail")
                        .parent("parent", Trigger.LIFE)
                        .rate(Quantity.of(1.25f))
                        .life(Quantity.of(9)));
        instance.seek(1.95);
        assertThat(instance.count(1) + instance.count(2)).isZero();
        instance.seek(3);
        assertThat(List.of(instance.count(0), instance.count(1), instance.count(2), instance.count(3)))
                .containsExactly(0, 2, 3, 3);
        assertNear(positions(read(instance, 1)).get(0), 2, 0, 0, 1e-3);
        assertNear(positions(read(instance, 3)).get(2), 1.6, 0.4, 0, 1e-3);
        assertThat(read(instance, 1).color(0)).isEqualTo(0x204060);
        assertThat(read(instance, 2).color(0)).isEqualTo(0xffffff);
    }

    @Test
    void aChildInTheWorldIsLeftBehindByItsLocalParent() {
        EffectInstance instance = start(
                EffectEmitter.builder("parent")
                        .burst(0, 1)
                        .local(true)
                        .offset(Quantity.of(0), Quantity.of(1), Quantity.of(0)),
                lasting(1).parent("parent", Trigger.DEATH));
        instance.setScale(2);
        instance.setPosition(0, 0, 0);
        instance.setPosition(10, 0, 0);
        instance.update(2);
        assertNear(positions(read(instance, 1)).get(0), 5, 2, 0, 1e-4);
    }

    @Test
    void contradictionsAreRefused() {
        assertThatThrownBy(() -> lasting(1).drag(Float.NaN)).hasMessage("drag is NaN; need 0 to 1000");
        assertThatThrownBy(() -> lasting(1).wind(1, 0, 0).build()).hasMessageContaining("give a drag");
        assertThatThrownBy(() -> lasting(1).burst(2, 1).build()).hasMessageContaining("within the duration");
        assertThatThrownBy(() -> start(lasting(1).parent("nobody", Trigger.DEATH)))
                .hasMessageContaining("earlier emitter");
        assertThatThrownBy(() -> start(lasting(1), lasting(1).parent("test", Trigger.COLLISION)))
                .hasMessageContaining("never collides");
        assertThatThrownBy(
                        () -> start(lasting(1).capacity(1_500_000), lasting(1).capacity(1_500_000)))
                .hasMessageContaining("sum of the capacities");
        assertThatThrownBy(() -> Curve.of(0.5f, 1, 0.2f, 1)).hasMessageContaining("time of key 1");
        assertThatThrownBy(() -> start(lasting(1)).update(-1)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(Effect::of).hasMessageContaining("number of emitters");
    }
}
