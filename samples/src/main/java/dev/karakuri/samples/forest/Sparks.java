package dev.karakuri.samples.forest;

import static dev.karakuri.particles.Quantity.between;

import dev.karakuri.assets.Loaded;
import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;
import java.util.List;

/** The game's effects: two built-in ones, and two of its own, which name no texture and so are drawn as soft dots. */
final class Sparks {
    final Loaded<Effect> ascent = BuiltinEffects.fireworks();
    final Loaded<Effect> burst = BuiltinEffects.explosion();

    final Loaded<Effect> wisp = effect(
            EffectEmitter.builder("glow")
                    .looping(true)
                    .rate(Quantity.of(9))
                    .spawn(Spawn.sphere(0, 0.06f))
                    .size(between(0.25f, 1))
                    .alpha(Quantity.of(0.33f).times(Curve.PUFF))
                    .color(Gradient.of(0xA0FFF0, 0x30A0FF))
                    .build(),
            EffectEmitter.builder("motes")
                    .looping(true)
                    .rate(Quantity.of(22))
                    .life(between(0.8f, 1.6f))
                    .speed(between(0.2f, 0.6f))
                    .drag(1.5f)
                    .gravity(0, 0.7f, 0)
                    .size(between(0.05f, 0.11f))
                    .color(Gradient.of(0xFFFFFF, 0x60E0FF))
                    .build());

    final Loaded<Effect> trail = effect(EffectEmitter.builder("trail")
            .looping(true)
            .rate(Quantity.of(260))
            .life(between(0.1f, 0.6f))
            .speed(between(0, 0.6f))
            .gravity(0, -2, 0)
            .size(between(0.08f, 0.2f).times(Curve.FALL))
            .alpha(Quantity.of(1))
            .color(Gradient.of(0xFFF0C0, 0xFFA040, 0xC04010))
            .build());

    List<Loaded<Effect>> all() {
        return List.of(ascent, wisp, trail, burst);
    }

    private static Loaded<Effect> effect(EffectEmitter... emitters) {
        return Loaded.of(Effect.of(emitters));
    }
}
