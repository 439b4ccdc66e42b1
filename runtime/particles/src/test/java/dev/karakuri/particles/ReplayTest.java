package dev.karakuri.particles;

import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private final AtomicInteger births = new AtomicInteger();

    private EmitterBuilder stream(float rate, Quantity life) {
        return EffectEmitter.builder("stream")
                .looping(true)
                .rate(Quantity.of(rate))
                .life(life)
                .speed(between(1, 2))
                .spawn(Spawn.custom(
                        (u, v, w, position, direction) -> position.set(u, v, births.incrementAndGet() * 0)));
    }

    private static EffectInstance prewarmed(EmitterBuilder... emitters) {
        Effect.Builder effect = Effect.builder().prewarm(60);
        for (EmitterBuilder emitter : emitters) {
            effect.add(emitter.build());
        }
        return new EffectInstance(effect.build(), 1);
    }

    @Test
    void aPrewarmBearsOnlyThoseWhoMayStillBeAlive() {
        assertThat(prewarmed(stream(1e7f, Quantity.of(0.001f))).count()).isBetween(9800, 10_100);
        assertThat(births.get()).isLessThan(11_000);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.001f, 30})
    void aFullEmitterDropsItsBirthsInRuns(float life) {
        EffectInstance instance =
                prewarmed(stream(1e7f, between(life / 2, life)).capacity(1000));
        assertThat(instance.count()).isBetween(990, 1000);
        assertThat(births.get()).isLessThan(5000);
    }

    @Test
    void aHeavyFamilyStartsAsFarBackAsItsOldestParticle() {
        EffectInstance instance = prewarmed(
                stream(2e5f, Quantity.of(0.01f)),
                EffectEmitter.builder("ash")
                        .parent("stream", Trigger.DEATH)
                        .burst(0, 1)
                        .life(Quantity.of(0.05f)));
        assertThat(instance.count(1)).isBetween(9950, 10_050);
        assertThat(births.get()).isLessThan(13_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 7})
    void skippingChangesNoBit(int capacity) {
        Effect effect = Effect.of(stream(1, between(0.001f, 0.01f))
                .rate(between(8000, 9000).times(Curve.EASE_OUT))
                .duration(between(0.2f, 0.4f))
                .burst(0.1f, 3, 9)
                .capacity(capacity)
                .build());
        EffectInstance stepped = new EffectInstance(effect, 3);
        // Frames of one moment leave no run of births to skip.
        for (int moment = 0; moment < 61_440; moment++) {
            stepped.update(1.0 / 61_440);
        }
        EffectInstance sought = new EffectInstance(effect, 3);
        sought.seek(1);
        assertThat(sought.count()).isPositive();
        assertThat(DeterminismTest.hash(sought)).isEqualTo(DeterminismTest.hash(stepped));
    }
}
