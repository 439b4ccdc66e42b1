package dev.karakuri.samples.forest;

import static dev.karakuri.particles.Quantity.between;

import dev.karakuri.assets.Loaded;
import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Impact;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;
import dev.karakuri.particles.Trigger;
import java.util.List;

/** The game's effects: two built-in ones, and two of its own, which name no texture and so are drawn as soft dots. */
final class Sparks {
    final Loaded<Effect> ascent = BuiltinEffects.fireworks();
    final Loaded<Effect> trail = BuiltinEffects.sparks();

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

    final Loaded<Effect> burst = effect(
            EffectEmitter.builder("flash")
                    .burst(0, 1)
                    .life(Quantity.of(0.45f))
                    .size(Quantity.of(2).to(Quantity.of(6), Curve.EASE_OUT))
                    .alpha(Quantity.of(0.6f).times(Curve.FALL))
                    .palette(0xFF5070, 0xFFB030, 0x60FF80, 0xFF60E0, 0xB080FF)
                    .softness(0.2f)
                    .build(),
            EffectEmitter.builder("stars")
                    .parent("flash", Trigger.BIRTH)
                    .burst(0, 170)
                    .life(between(0.9f, 1.8f))
                    .speed(between(6, 8.5f))
                    .drag(3)
                    .gravity(0, -3, 0)
                    .impact(Impact.bounce(0.4f, 0.3f))
                    .size(between(0.06f, 0.1f))
                    .alpha(Quantity.of(1).times(Curve.of(0, 1, 0.7f, 1, 1, 0)))
                    .inheritColor(true)
                    .facing(Facing.STRETCHED)
                    .stretch(0.22f)
                    .build());

    List<Loaded<Effect>> all() {
        return List.of(ascent, wisp, trail, burst);
    }

    private static Loaded<Effect> effect(EffectEmitter... emitters) {
        return Loaded.of(Effect.of(emitters));
    }
}
