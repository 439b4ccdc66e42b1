package dev.karakuri.content.internal.effects;

import static dev.karakuri.particles.Quantity.between;

import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;
import dev.karakuri.particles.Trigger;

/** The effects that go off once. */
public final class Blasts {
    private Blasts() {}

    public static Effect explosion() {
        EffectEmitter flash = EffectEmitter.builder("flash")
                .burst(0, 1)
                .life(Quantity.of(0.22f))
                .size(Quantity.of(1.2f).to(Quantity.of(3), Curve.EASE_OUT))
                .alpha(Quantity.of(1).times(Curve.of(0, 1, 0.3f, 0.6f, 1, 0)))
                .color(Gradient.of(0xffffff, 0xffb050))
                .textures(EffectTextures.GLOW)
                .softness(0.25f)
                .build();
        EffectEmitter fireball = billowing("fireball", EffectTextures.BLAZE)
                .burst(0, 46)
                .life(between(0.6f, 1))
                .spawn(Spawn.sphere(0, 0.12f))
                .speed(between(1.7f, 5.6f))
                .drag(7)
                .gravity(0, 2, 0)
                .size(between(0.35f, 0.5f).to(between(0.8f, 1.15f), Curve.EASE_OUT))
                .color(Gradient.of(
                        new float[] {0, 0.15f, 0.4f, 0.7f, 1},
                        new int[] {0xfff0c0, 0xffa048, 0xf06420, 0xa82c08, 0x380a02}))
                .build();
        EffectEmitter sparks = EffectEmitter.builder("sparks")
                .burst(0.02f, 70)
                .life(between(0.35f, 0.95f))
                .speed(between(3, 7.5f))
                .drag(5)
                .gravity(0, -2.5f, 0)
                .size(between(0.025f, 0.05f))
                .alpha(Quantity.of(1).times(Curve.of(0, 1, 0.6f, 1, 1, 0)))
                .color(Gradient.of(0xfff4d0, 0xffc060, 0xff6018))
                .facing(Facing.STRETCHED)
                .stretch(0.08f)
                .textures(EffectTextures.STREAK)
                .build();
        EffectEmitter ring = EffectEmitter.builder("shock ring")
                .burst(0, 1)
                .life(Quantity.of(0.42f))
                .offset(Quantity.of(0), Quantity.of(0.03f), Quantity.of(0))
                .size(Quantity.of(0.4f).to(Quantity.of(3), Curve.EASE_OUT))
                .alpha(Quantity.of(0.9f).times(Curve.of(0, 1, 0.4f, 0.55f, 1, 0)))
                .color(Gradient.of(0xfff0d8, 0xff9848))
                .facing(Facing.FLAT)
                .textures(EffectTextures.RING)
                .build();
        EffectEmitter smoke = billowing("smoke", EffectTextures.CLOUD)
                .burst(0.3f, 22)
                .life(between(1.1f, 1.7f))
                .spawn(Spawn.sphere(0.15f, 0.5f))
                .speed(between(0.2f, 0.8f))
                .drag(3)
                .gravity(0, 1.2f, 0)
                .size(between(0.6f, 0.8f).to(between(1, 1.35f), Curve.EASE_OUT))
                .alpha(Quantity.of(0.7f).times(Curve.PUFF))
                .color(Gradient.of(new float[] {0, 0.2f, 0.45f, 1}, new int[] {0xc05820, 0x70402a, 0x4c4644, 0x626062}))
                .blend(Blend.ALPHA)
                .build();
        return Effect.of(flash, fireball, sparks, ring, smoke);
    }

    /** Puffs that each take one of a texture's four shapes, and turn slowly. */
    static EmitterBuilder billowing(String name, String texture) {
        return EffectEmitter.builder(name)
                .textures(texture)
                .grid(2, 2)
                .frame(between(0, 4))
                .angle(texture.equals(EffectTextures.CLOUD) ? between(-35, 35) : between(0, 360))
                .spin(between(-20, 20))
                .softness(0.3f);
    }

    public static Effect fireworks() {
        EffectEmitter rocket = EffectEmitter.builder("rocket")
                .burst(0, 1)
                .life(Quantity.of(1.1f))
                .direction(0, 1, 0, 2.5f)
                .speed(Quantity.of(22))
                .gravity(0, -15, 0)
                .size(Quantity.of(0.7f))
                .alpha(Quantity.of(1))
                .palette(0xff4838, 0xffb030, 0x48ff70, 0x48a0ff, 0xff50d0, 0xa868ff, 0x40f0e8)
                .textures(EffectTextures.GLOW)
                .build();
        EffectEmitter exhaust = EffectEmitter.builder("exhaust")
                .parent("rocket", Trigger.LIFE)
                .rate(Quantity.of(160))
                .life(between(0.2f, 0.7f))
                .speed(between(0, 0.7f))
                .gravity(0, -2, 0)
                .size(between(0.18f, 0.36f).times(Curve.of(0, 1, 1, 0.4f)))
                .alpha(Quantity.of(1).times(Curve.FALL))
                .color(Gradient.of(0xfff0c0, 0xffa040, 0xc04010))
                .build();
        EffectEmitter flash = EffectEmitter.builder("flash")
                .parent("rocket", Trigger.DEATH)
                .burst(0, 1)
                .life(Quantity.of(0.5f))
                .size(Quantity.of(5).to(Quantity.of(10), Curve.EASE_OUT))
                .alpha(Quantity.of(1).times(Curve.of(0, 1, 0.25f, 0.45f, 1, 0)))
                .inheritColor(true)
                .textures(EffectTextures.GLOW)
                .build();
        EffectEmitter stars = shell("stars", 130, between(9, 10.5f))
                .life(between(1.3f, 1.9f))
                .size(Quantity.of(0.7f).to(Quantity.of(0.45f)))
                .inheritColor(true)
                .build();
        EffectEmitter tails = EffectEmitter.builder("tails")
                .parent("stars", Trigger.LIFE)
                .rate(Quantity.of(24))
                .life(Quantity.of(0.8f).to(Quantity.of(0.35f)))
                .size(Quantity.of(0.2f).to(Quantity.of(0.06f)))
                .alpha(Quantity.of(0.9f).times(Curve.FALL))
                .inheritColor(true)
                .facing(Facing.RIBBON)
                .textures(EffectTextures.BAND)
                .build();
        EffectEmitter cores = shell("heart", 60, between(3.2f, 5))
                .life(between(0.9f, 1.4f))
                .size(Quantity.of(0.45f).to(Quantity.of(0.25f)))
                .color(Gradient.of(0xffffff, 0xffe0a0, 0xffa040))
                .build();
        EffectEmitter glitter = EffectEmitter.builder("glitter")
                .parent("stars", Trigger.DEATH)
                .burst(0, 2)
                .life(between(0.2f, 0.6f))
                .speed(between(0.2f, 1))
                .gravity(0, -2, 0)
                .size(between(0.25f, 0.45f))
                .alpha(Quantity.of(1).times(Curve.of(0, 0, 0.1f, 1, 0.3f, 0.15f, 0.5f, 0.9f, 1, 0)))
                .color(Gradient.of(0xffffff, 0xffd890))
                .textures(EffectTextures.GLOW)
                .build();
        return Effect.of(rocket, exhaust, flash, stars, tails, cores, glitter);
    }

    private static EmitterBuilder shell(String name, int count, Quantity speed) {
        return EffectEmitter.builder(name)
                .parent("rocket", Trigger.DEATH)
                .burst(0, count)
                .speed(speed)
                .inheritVelocity(0.15f)
                .drag(2.1f)
                .gravity(0, -2.2f, 0)
                // All start at one point, where at full strength they would add up to a white blot.
                .alpha(Quantity.of(1).times(Curve.of(0, 0.03f, 0.08f, 1, 0.75f, 1, 1, 0)))
                .textures(EffectTextures.GLOW);
    }
}
