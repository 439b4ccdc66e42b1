package dev.karakuri.content.internal.effects;

import static dev.karakuri.particles.Quantity.between;

import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Force;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Impact;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;

/** What fills the air over a wide place. */
public final class Ambience {
    private Ambience() {}

    public static Effect fireflies() {
        Curve blinking = Curve.of(
                0, 0, 0.1f, 1, 0.22f, 1, 0.33f, 0.15f, 0.44f, 1, 0.56f, 0.9f, 0.66f, 0.1f, 0.77f, 1, 0.87f, 0.9f, 1, 0);
        EffectEmitter fireflies = EffectEmitter.builder("fireflies")
                .looping(true)
                .rate(Quantity.of(22))
                .life(between(4, 7))
                .spawn(Spawn.box(9, 1.5f, 9))
                .offset(Quantity.of(0), Quantity.of(1.15f), Quantity.of(0))
                .direction(0, 1, 0, 180)
                .speed(between(0.02f, 0.12f))
                .force(Force.turbulence(Quantity.of(0.3f), 1.3f, 0.3f))
                .impact(Impact.bounce(1, 0))
                .size(between(0.16f, 0.26f))
                .alpha(Quantity.of(1).times(blinking))
                .palette(0xd8ff50, 0xf0ff68, 0xb8ff60, 0xffe860)
                .textures(EffectTextures.GLOW)
                .build();
        return Effect.builder().add(fireflies).prewarm(7).build();
    }

    public static Effect snow() {
        Effect.Builder snow = Effect.builder().prewarm(9);
        snow.add(falling("specks", 260).size(between(0.035f, 0.07f)).build());
        snow.add(falling("flakes", 45)
                .size(between(0.09f, 0.15f))
                .angle(between(0, 60))
                .spin(between(-80, 80))
                .textures(EffectTextures.FLAKE)
                .build());
        return snow.build();
    }

    private static EmitterBuilder falling(String name, float rate) {
        return EffectEmitter.builder(name)
                .looping(true)
                .rate(Quantity.of(rate))
                .life(Quantity.of(10))
                .spawn(Spawn.box(10, 0, 10))
                .offset(Quantity.of(0), Quantity.of(6), Quantity.of(0))
                .direction(0, -1, 0, 8)
                .speed(between(0.7f, 1.15f))
                .force(Force.turbulence(Quantity.of(0.25f), 1.6f, 0))
                .impact(Impact.die())
                .alpha(between(0.7f, 1).times(Curve.of(0, 0, 0.06f, 1, 0.92f, 1, 1, 0)))
                .color(Gradient.of(0xf4f8ff))
                .blend(Blend.ALPHA);
    }
}
