package dev.karakuri.content.internal.effects;

import static dev.karakuri.particles.Quantity.between;

import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Impact;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.ParticleMesh;
import dev.karakuri.particles.ParticleShading;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;

/** Healing, a portal and lightning. */
public final class Spells {
    private static final Curve SWELL = Curve.of(0, 0, 0.15f, 1, 0.65f, 1, 1, 0);
    private static final float PORTAL_HEIGHT = 1.25f;

    private Spells() {}

    public static Effect heal() {
        EffectEmitter sigil = grounded("sigil", 0.02f)
                .size(Quantity.of(1.1f).to(Quantity.of(1.7f), Curve.of(0, 0, 0.12f, 0.85f, 0.3f, 1)))
                .spin(Quantity.of(40))
                .alpha(Quantity.of(1).times(SWELL))
                .color(Gradient.of(0xb0ff90, 0x50ff90))
                .geometry(ParticleGeometry.of(plate()))
                .textures(ActionTextures.SIGIL)
                .shading(Weapons.glowing(1.3f))
                .build();
        EffectEmitter veil = column("veil", 1.3f, 2.1f, 0.2f)
                .color(Gradient.of(0x40ff80, 0x20e0a0))
                .build();
        EffectEmitter shafts = column("shafts", 0.95f, 2.7f, -0.3f)
                .alpha(Quantity.of(0.55f).times(SWELL))
                .color(Gradient.of(0xe0ff90, 0x80ffb0))
                .build();
        EffectEmitter hoops = EffectEmitter.builder("hoops")
                .burst(0.1f, 1)
                .burst(0.4f, 1)
                .burst(0.7f, 1)
                .local(true)
                .life(Quantity.of(0.9f))
                .direction(0, 1, 0, 0)
                .speed(Quantity.of(2))
                .size(Quantity.of(1.45f).to(Quantity.of(0.9f)))
                .alpha(Quantity.of(0.8f).times(Curve.PUFF))
                .color(Gradient.of(0xd0ffb0, 0x60ffb0))
                .geometry(ParticleGeometry.ring(0.86f))
                .textures(ActionTextures.BOLT)
                .build();
        EffectEmitter crosses = rising("crosses", 12)
                .size(between(0.14f, 0.26f))
                .color(Gradient.of(0xe0ffd0, 0x60ff90))
                .textures(ActionTextures.CROSS)
                .build();
        EffectEmitter glints = rising("glints", 45)
                .size(between(0.08f, 0.22f))
                .alpha(Quantity.of(1).times(Curve.of(0, 0, 0.15f, 1, 0.35f, 0.3f, 0.55f, 1, 1, 0)))
                .color(Gradient.of(0xffffd0, 0xa0ffb0))
                .textures(ActionTextures.STAR)
                .shading(Weapons.glowing(2))
                .build();
        EffectEmitter glow = grounded("glow", 0.8f)
                .size(Quantity.of(1.9f))
                .alpha(Quantity.of(0.16f).times(SWELL))
                .color(Gradient.of(0x50ff90))
                .softness(0.25f)
                .light(Quantity.of(2).times(SWELL), 4)
                .build();
        return Effect.of(sigil, veil, shafts, hoops, crosses, glints, glow);
    }

    /** A level square, 1 across. */
    private static ParticleMesh plate() {
        return ParticleMesh.builder("plate")
                .add(
                        new float[] {-0.5f, 0, -0.5f, 0.5f, 0, -0.5f, -0.5f, 0, 0.5f, 0.5f, 0, 0.5f},
                        new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0},
                        new float[] {0, 0, 1, 0, 0, 1, 1, 1},
                        new int[] {0, 2, 1, 1, 2, 3},
                        null,
                        0xffffff)
                .build();
    }

    private static EmitterBuilder grounded(String name, float height) {
        return EffectEmitter.builder(name)
                .burst(0, 1)
                .local(true)
                .life(Quantity.of(1.8f))
                .offset(Quantity.of(0), Quantity.of(height), Quantity.of(0));
    }

    private static EmitterBuilder column(String name, float width, float height, float turning) {
        return grounded(name, 0)
                .size(Quantity.of(width))
                .height(Quantity.of(height).times(Curve.of(0, 0.1f, 0.25f, 0.85f, 1, 1)))
                .alpha(Quantity.of(0.8f).times(SWELL))
                .geometry(ParticleGeometry.cylinder(1))
                .textures(ActionTextures.RAYS)
                .shading(ParticleShading.builder()
                        .mask(ActionTextures.FOOT)
                        .tiles(2, 1)
                        .scroll(turning, 0.9f)
                        .build());
    }

    private static EmitterBuilder rising(String name, float rate) {
        return EffectEmitter.builder(name)
                .duration(Quantity.of(1.1f))
                .rate(Quantity.of(rate))
                .life(between(0.7f, 1.1f))
                .spawn(Spawn.ring(0.25f, 0.7f))
                .offset(Quantity.of(0), between(0.1f, 0.7f), Quantity.of(0))
                .direction(0, 1, 0, 5)
                .speed(between(0.4f, 1))
                .gravity(0, 1, 0);
    }

    public static Effect portal() {
        EffectEmitter haze = standing("haze", -0.03f)
                .size(Quantity.of(2.9f))
                .geometry(ParticleGeometry.ring(0.55f))
                .shading(ParticleShading.builder()
                        .distortion(0.02f)
                        .tiles(4, 0.5f)
                        .build())
                .build();
        EffectEmitter depth = standing("depth", -0.02f)
                .size(Quantity.of(2.15f))
                .color(Gradient.of(0x0c0420))
                .blend(Blend.ALPHA)
                .geometry(ParticleGeometry.ring(0))
                .textures(ActionTextures.DISC)
                .build();
        EffectEmitter vortex = spiral("vortex", 2.35f, 0, 3, -0.5f, 1.5f)
                .color(Gradient.of(0x7028ff))
                .build();
        EffectEmitter arms = spiral("arms", 2.3f, 0.3f, 2, -0.8f, 0.9f)
                .color(Gradient.of(0xff38c8))
                .build();
        EffectEmitter rim = spiral("rim", 2.3f, 0.7f, 4, -1.3f, 2.4f)
                .color(Gradient.of(0x58b0ff))
                .build();
        EffectEmitter eye = standing("eye", 0.05f)
                .aligned(false)
                .size(Quantity.of(1.1f))
                .spin(Quantity.of(-18))
                .color(Gradient.of(0xc8a0ff))
                .textures(ActionTextures.STAR)
                .shading(Weapons.glowing(1.6f))
                .light(Quantity.of(3), 6)
                .build();
        EffectEmitter motes = EffectEmitter.builder("motes")
                .looping(true)
                .local(true)
                .rate(Quantity.of(40))
                .life(between(1, 1.7f))
                .offset(Quantity.of(0), Quantity.of(PORTAL_HEIGHT), between(-0.1f, 0.25f))
                .orbit(
                        between(1.1f, 1.4f).times(Curve.of(0, 1, 0.6f, 0.75f, 1, 0.1f)),
                        between(0, 360),
                        Quantity.of(-60).to(Quantity.of(-260)))
                .size(between(0.02f, 0.04f))
                .palette(0x90d0ff, 0xffa0f0, 0xffffff)
                .facing(Facing.STRETCHED)
                .stretch(0.05f)
                .textures(EffectTextures.STREAK)
                .shading(Weapons.glowing(1.6f))
                .build();
        return Effect.builder()
                .add(haze)
                .add(depth)
                .add(vortex)
                .add(arms)
                .add(rim)
                .add(eye)
                .add(motes)
                .prewarm(1.7f)
                .build();
    }

    /** One particle that is always there, facing +Z. Its scrolling comes full circle as it is replaced. */
    private static EmitterBuilder standing(String name, float depth) {
        return EffectEmitter.builder(name)
                .looping(true)
                .local(true)
                .duration(Quantity.of(10))
                .burst(0, 1)
                .life(Quantity.of(10))
                .alpha(Quantity.of(1))
                .sorted(false)
                .offset(Quantity.of(0), Quantity.of(PORTAL_HEIGHT), Quantity.of(depth))
                .direction(0, 0, 1, 0)
                .aligned(true);
    }

    private static EmitterBuilder spiral(String name, float size, float hole, int arms, float turning, float emissive) {
        return standing(name, 0)
                .size(Quantity.of(size))
                .geometry(ParticleGeometry.ring(hole))
                .textures(ActionTextures.SWIRL)
                .shading(ParticleShading.builder()
                        .mask(ActionTextures.RIM)
                        .tiles(arms, 1)
                        .scroll(turning, -0.2f)
                        .emissive(Quantity.of(emissive))
                        .build());
    }

    public static Effect lightning() {
        Curve strokes = Curve.of(0, 1, 0.2f, 0.9f, 0.3f, 0.25f, 0.36f, 1, 0.55f, 0.7f, 0.62f, 0.2f, 0.68f, 0.8f, 1, 0);
        EffectEmitter bolt = EffectEmitter.builder("bolt")
                .burst(0, 1)
                .local(true)
                .life(Quantity.of(0.5f))
                .size(Quantity.of(0.26f))
                .alpha(Quantity.of(1).times(strokes))
                .color(Gradient.of(0x88b0ff, 0x7878ff))
                .geometry(ParticleGeometry.lightning(0.085f, 54, 6).withBranches(5))
                .textures(ActionTextures.BOLT)
                .shading(Weapons.glowing(2.6f))
                .build();
        EffectEmitter threads = EffectEmitter.builder("threads")
                .duration(Quantity.of(0.35f))
                .rate(Quantity.of(16))
                .local(true)
                .life(Quantity.of(0.1f))
                .size(Quantity.of(0.09f))
                .alpha(Quantity.of(0.7f).times(Curve.FALL))
                .color(Gradient.of(0x8070ff))
                .geometry(ParticleGeometry.lightning(0.12f, 45, 30))
                .textures(ActionTextures.BOLT)
                .shading(Weapons.glowing(1.8f))
                .build();
        EffectEmitter aura = EffectEmitter.builder("aura")
                .burst(0, 1)
                .local(true)
                .life(Quantity.of(0.5f))
                .size(Quantity.of(1.6f))
                .alpha(Quantity.of(0.2f).times(strokes))
                .color(Gradient.of(0x4858ff))
                .geometry(ParticleGeometry.beam())
                .textures(EffectTextures.GLOW)
                .build();
        EffectEmitter strike = Weapons.once("strike", 1, Quantity.of(0.5f))
                .local(true)
                .offset(Quantity.of(0), Quantity.of(0.25f), Quantity.of(0))
                .size(Quantity.of(1.1f))
                .alpha(Quantity.of(1).times(strokes))
                .color(Gradient.of(0x88a8ff))
                .textures(ActionTextures.BURST)
                .grid(2, 2)
                .frame(between(0, 4))
                .frameRate(20)
                .softness(0.1f)
                .shading(Weapons.glowing(1.8f))
                .light(Quantity.of(14).times(strokes), 10)
                .build();
        EffectEmitter wave = Weapons.once("wave", 1, Quantity.of(0.4f))
                .offset(Quantity.of(0), Quantity.of(0.02f), Quantity.of(0))
                .size(Quantity.of(0.3f).to(Quantity.of(2.6f), Curve.EASE_OUT))
                .alpha(Quantity.of(0.8f).times(Curve.FALL))
                .color(Gradient.of(0xc0d8ff, 0x4060ff))
                .geometry(ParticleGeometry.ring(0.6f))
                .textures(ActionTextures.RAYS)
                .shading(ParticleShading.builder()
                        .mask(ActionTextures.RIM)
                        .tiles(4, 1)
                        .scroll(0, 2)
                        .emissive(Quantity.of(2))
                        .build())
                .build();
        EffectEmitter source = Weapons.once("source", 1, Quantity.of(0.5f))
                .local(true)
                .along(Quantity.of(1))
                .size(Quantity.of(0.8f))
                .alpha(Quantity.of(0.9f).times(strokes))
                .color(Gradient.of(0x90a8ff))
                .textures(EffectTextures.GLOW)
                .build();
        EffectEmitter sparks = Weapons.sparks(30, between(0.25f, 0.6f))
                .burst(0.18f, 20)
                .direction(0, 1, 0, 80)
                .speed(between(2, 7))
                .drag(3)
                .impact(Impact.bounce(0.4f, 0.3f))
                .color(Gradient.of(0xffffff, 0x90c0ff, 0x5060ff))
                .build();
        EffectEmitter scorch = Weapons.once("scorch", 1, Quantity.of(1.6f))
                .size(Quantity.of(1.5f))
                .angle(between(0, 360))
                .alpha(Quantity.of(0.85f))
                .color(Gradient.of(0x08080c))
                .blend(Blend.ALPHA)
                .geometry(ParticleGeometry.decal(0.5f))
                .textures(ActionTextures.BURST)
                .grid(2, 2)
                .frame(between(0, 4))
                .shading(ParticleShading.builder()
                        .dissolve(Quantity.of(1).times(Curve.of(0, 0.15f, 0.5f, 0.3f, 1, 1)))
                        .edge(0x2850c0)
                        .build())
                .build();
        return Effect.builder()
                .target(0, 3.5f, 0)
                .add(scorch)
                .add(aura)
                .add(threads)
                .add(bolt)
                .add(wave)
                .add(strike)
                .add(source)
                .add(sparks)
                .build();
    }
}
