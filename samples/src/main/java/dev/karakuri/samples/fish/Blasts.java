package dev.karakuri.samples.fish;

import static dev.karakuri.particles.Quantity.between;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;
import java.util.List;
import java.util.Map;

/** The game's effects, in pixels. */
final class Blasts {
    static final float RADIUS = 48;

    private static final String RING = "ring";
    private static final int RING_SIDE = 128;

    final Loaded<Effect> explosion = planar(
            EffectEmitter.builder("flash")
                    .burst(0, 1)
                    .life(Quantity.of(0.35f))
                    .size(Quantity.of(3 * RADIUS))
                    .alpha(Quantity.of(0.3f).times(Curve.FALL))
                    .color(Gradient.of(0xFFC060)),
            cloud("smoke")
                    .life(between(0.6f, 1))
                    .speed(between(120, 300))
                    .gravity(0, 160, 0)
                    .palette(0x5A4C48, 0x847468),
            cloud("fire")
                    .life(between(0.2f, 0.45f))
                    .speed(between(40, 240))
                    .color(Gradient.of(0xFFFFD0, 0xFFC020, 0xF05010)),
            spray("dirt").burst(0, 50).speed(between(250, 700)).palette(0x4A2C18, 0x7A4A2C, 0xB57B48, 0xFFC040));

    final Loaded<Effect> sparkle = planar(
            ring().burst(0, 1).life(Quantity.of(0.4f)).size(Quantity.of(10).to(Quantity.of(70), Curve.EASE_OUT)),
            spray("drops").burst(0, 24).speed(between(120, 380)).palette(0xFFFFFF, 0xB0F0FF, 0xFFE060));

    private static EmitterBuilder cloud(String name) {
        return EffectEmitter.builder(name)
                .burst(0, 22)
                .spawn(Spawn.circle(2, 10))
                .drag(6)
                .size(between(35, 65))
                .alpha(Quantity.of(1).times(Curve.of(0, 1, 0.4f, 0.8f, 1, 0)))
                .blend(Blend.ALPHA);
    }

    private static EmitterBuilder spray(String name) {
        return EffectEmitter.builder(name)
                .life(between(0.4f, 0.9f))
                .spawn(Spawn.circle(2, 10))
                .drag(4)
                .gravity(0, -700, 0)
                .size(between(6, 13))
                .alpha(Quantity.of(1).times(Curve.of(0, 1, 0.6f, 1, 1, 0)))
                .blend(Blend.ALPHA)
                .facing(Facing.STRETCHED)
                .stretch(0.04f);
    }

    private static EmitterBuilder ring() {
        return EffectEmitter.builder("ring").textures(RING).alpha(Quantity.of(1).times(Curve.FALL));
    }

    private static Loaded<Effect> planar(EmitterBuilder... emitters) {
        Effect.Builder effect = Effect.builder().planar(true);
        for (EmitterBuilder emitter : emitters) {
            effect.add(emitter.build());
        }
        int[] pixels = new int[RING_SIDE * RING_SIDE];
        for (int y = 0; y < RING_SIDE; y++) {
            for (int x = 0; x < RING_SIDE; x++) {
                double off = Math.hypot(x - 63.5, y - 63.5) - 57;
                pixels[y * RING_SIDE + x] = (int) (255 * Math.exp(-off * off / 6)) << 24 | 0xFFFFFF;
            }
        }
        return Loaded.of(effect.build(), Map.of(RING, ArgbImage.wrap(RING_SIDE, RING_SIDE, pixels)), List.of());
    }
}
