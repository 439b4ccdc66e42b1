package dev.karakuri.content.internal.effects;

import static dev.karakuri.particles.Quantity.between;

import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.Force;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Impact;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;

/** What burns for as long as it is left to. */
public final class Flames {
    private Flames() {}

    public static Effect fire() {
        EffectEmitter glow = EffectEmitter.builder("glow")
                .looping(true)
                .rate(Quantity.of(5))
                .life(between(0.4f, 0.7f))
                .offset(Quantity.of(0), Quantity.of(0.3f), Quantity.of(0))
                .size(between(1.1f, 1.5f))
                .alpha(Quantity.of(0.2f).times(Curve.PUFF))
                .color(Gradient.of(0xff5a14))
                .softness(0.25f)
                .build();
        EffectEmitter flames = EffectEmitter.builder("flames")
                .looping(true)
                .rate(Quantity.of(48))
                .life(between(0.5f, 0.9f))
                .spawn(Spawn.cone(0.17f, 0))
                .offset(Quantity.of(0), Quantity.of(0.14f), Quantity.of(0))
                .speed(between(0.15f, 0.4f))
                .gravity(0, 1.3f, 0)
                .force(Force.attractor(Quantity.of(0.9f)).at(0, 0.7f, 0))
                .force(Force.turbulence(Quantity.of(0.35f).times(Curve.RISE), 0.35f, 2))
                .size(between(0.3f, 0.42f).times(Curve.of(0, 0.75f, 0.25f, 1, 1, 0.3f)))
                .height(between(0.45f, 0.65f).times(Curve.of(0, 0.55f, 0.4f, 1, 1, 0.6f)))
                .angle(between(-10, 10))
                .alpha(Quantity.of(0.85f).times(Curve.of(0, 0, 0.15f, 1, 0.6f, 0.7f, 1, 0)))
                .color(Gradient.of(new float[] {0, 0.3f, 0.65f, 1}, new int[] {0xffb050, 0xff7c1e, 0xf04c0c, 0xa01c04}))
                .textures(EffectTextures.FLAME)
                .grid(4, 4)
                .frame(between(0, 16))
                .frameRate(24)
                .softness(0.2f)
                .build();
        EffectEmitter embers = EffectEmitter.builder("embers")
                .looping(true)
                .rate(Quantity.of(12))
                .life(between(0.8f, 1.6f))
                .spawn(Spawn.cone(0.18f, 15))
                .offset(Quantity.of(0), Quantity.of(0.2f), Quantity.of(0))
                .speed(between(0.5f, 1.1f))
                .force(Force.turbulence(Quantity.of(0.45f), 0.5f, 1))
                .size(between(0.018f, 0.034f))
                .alpha(Quantity.of(1).times(Curve.of(0, 1, 0.6f, 1, 1, 0)))
                .color(Gradient.of(0xffe0a0, 0xff9830, 0xe04008))
                .facing(Facing.STRETCHED)
                .stretch(0.025f)
                .build();
        return Effect.builder().add(glow).add(flames).add(embers).prewarm(1.6f).build();
    }

    public static Effect smoke() {
        EffectEmitter puffs = Blasts.billowing("smoke", EffectTextures.CLOUD)
                .looping(true)
                .rate(Quantity.of(9))
                .life(between(3.6f, 4.6f))
                .spawn(Spawn.cone(0.08f, 10))
                .offset(Quantity.of(0), Quantity.of(0.12f), Quantity.of(0))
                .speed(between(0.8f, 1))
                .drag(0.5f)
                .wind(0.4f, 0.7f, 0)
                .force(Force.turbulence(Quantity.of(0.22f).times(Curve.EASE_OUT), 1.1f, 0.3f))
                .size(between(0.28f, 0.36f).to(between(1.4f, 1.9f)))
                .alpha(Quantity.of(0.55f).times(Curve.of(0, 0, 0.06f, 1, 0.35f, 0.65f, 0.7f, 0.22f, 1, 0)))
                .color(Gradient.of(0x6c6866, 0x8e8c8e, 0xa4a4aa))
                .blend(Blend.ALPHA)
                .build();
        return Effect.builder().add(puffs).prewarm(4.6f).build();
    }

    public static Effect sparks() {
        EffectEmitter sparks = EffectEmitter.builder("sparks")
                .looping(true)
                .duration(between(0.3f, 0.6f))
                .rate(between(60, 110))
                .burst(0, 4, 16)
                .life(between(0.7f, 1.5f))
                .spawn(Spawn.cone(0.02f, 20))
                .offset(Quantity.of(0), Quantity.of(0.03f), Quantity.of(0))
                .speed(between(2, 5.2f))
                .drag(0.6f)
                .gravity(0, -9.8f, 0)
                .impact(Impact.bounce(0.4f, 0.35f))
                .size(between(0.014f, 0.028f))
                .alpha(Quantity.of(1).times(Curve.of(0, 1, 0.7f, 1, 1, 0)))
                .color(Gradient.of(new float[] {0, 0.25f, 0.7f, 1}, new int[] {0xfffae8, 0xffd070, 0xff8428, 0xd03008}))
                .facing(Facing.STRETCHED)
                .stretch(0.04f)
                .textures(EffectTextures.STREAK)
                .build();
        EffectEmitter glow = EffectEmitter.builder("glow")
                .looping(true)
                .rate(Quantity.of(24))
                .life(between(0.08f, 0.16f))
                .offset(Quantity.of(0), Quantity.of(0.05f), Quantity.of(0))
                .size(between(0.25f, 0.5f))
                .color(Gradient.of(0xffc070))
                .textures(EffectTextures.GLOW)
                .softness(0.1f)
                .build();
        return Effect.builder().add(sparks).add(glow).prewarm(1.5f).build();
    }
}
