package dev.karakuri.benchmarks.particles;

import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;

/** The work of every case: a steady fountain with gravity, and colour, alpha and size over lives of random length. */
final class Fountain {
    static final float FRAME_SECONDS = 1f / 60;
    static final float SHORTEST_LIFE = 1.5f;
    static final float LONGEST_LIFE = 2.5f;
    static final float SLOWEST = 4;
    static final float FASTEST = 8;
    static final float GRAVITY = 9.8f;

    /** Steps of this length bring it to its steady count quickly. */
    static final float FILL_SECONDS = 0.05f;

    static final int FILL_STEPS = 52;

    private Fountain() {}

    /** The births a second that keep {@code count} alive. */
    static float rate(int count) {
        return count / ((SHORTEST_LIFE + LONGEST_LIFE) / 2);
    }

    static int capacity(int count) {
        return count + count / 10;
    }

    static void checkAlive(int alive, int count) {
        if (Math.abs(alive - count) > 0.04 * count) {
            throw new IllegalStateException(alive + " particles are alive; the case needs " + count);
        }
    }

    /** Ours, at its steady count. */
    static EffectInstance running(int count, boolean sorted) {
        EffectInstance instance = new EffectInstance(
                Effect.of(EffectEmitter.builder("fountain")
                        .capacity(capacity(count))
                        .looping(true)
                        .rate(Quantity.of(rate(count)))
                        .life(Quantity.between(SHORTEST_LIFE, LONGEST_LIFE))
                        .direction(0, 1, 0, 30)
                        .speed(Quantity.between(SLOWEST, FASTEST))
                        .gravity(0, -GRAVITY, 0)
                        .size(Quantity.of(0.1f).to(Quantity.between(0.3f, 0.5f)))
                        .color(Gradient.of(0xffff00, 0xff0000))
                        .alpha(Quantity.of(1).times(Curve.FALL))
                        .blend(Blend.ALPHA)
                        .sorted(sorted)
                        .build()),
                1);
        for (int step = 0; step < FILL_STEPS; step++) {
            instance.update(FILL_SECONDS);
        }
        return instance;
    }
}
