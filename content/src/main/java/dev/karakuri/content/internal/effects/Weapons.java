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
import java.util.stream.IntStream;

/** What blades, blows, guns and feet leave in the air. */
public final class Weapons {
    private static final float SWING_SECONDS = 0.24f;
    private static final Curve LATE_FALL = Curve.of(0, 1, 0.5f, 1, 1, 0);

    /** Over a swing, the life that leaves a crescent. */
    private static final Curve ENDS_FADE_FIRST = Curve.of(0, 0.3f, 0.35f, 0.85f, 0.65f, 1, 0.85f, 0.6f, 1, 0.08f);

    private Weapons() {}

    public static Effect slash() {
        EffectEmitter wake = swung("wake")
                .rate(Quantity.of(120))
                .life(Quantity.of(0.32f).times(ENDS_FADE_FIRST))
                .size(Quantity.of(0.8f))
                .alpha(Quantity.of(0.9f).times(LATE_FALL))
                .color(Gradient.of(0x70c8ff, 0x2070ff, 0x5020e0))
                .geometry(ParticleGeometry.trail())
                .textures(ActionTextures.SWEEP)
                .shading(ParticleShading.builder().emissive(Quantity.of(1.6f)).build())
                .build();
        EffectEmitter edge = swung("edge")
                .rate(Quantity.of(120))
                .life(Quantity.of(0.24f).times(ENDS_FADE_FIRST))
                .size(Quantity.of(0.3f))
                .alpha(Quantity.of(1).times(LATE_FALL))
                .color(Gradient.of(0xffffff, 0xa0e0ff))
                .geometry(ParticleGeometry.trail())
                .textures(ActionTextures.SWEEP)
                .shading(ParticleShading.builder().emissive(Quantity.of(1.8f)).build())
                .build();
        EffectEmitter glints = swung("glints")
                .rate(Quantity.of(150))
                .along(between(0.7f, 1.05f))
                .life(between(0.2f, 0.5f))
                .speed(between(0.1f, 0.8f))
                .drag(3)
                .size(between(0.05f, 0.16f).times(Curve.PUFF))
                .alpha(Quantity.of(1))
                .color(Gradient.of(0xffffff, 0x70b8ff))
                .textures(ActionTextures.STAR)
                .build();
        return Effect.builder()
                .target(0, 0.45f, 1.1f)
                .add(wake)
                .add(edge)
                .add(glints)
                .build();
    }

    private static EmitterBuilder swung(String name) {
        return EffectEmitter.builder(name)
                .duration(Quantity.of(SWING_SECONDS))
                .swing(Quantity.of(-125)
                        .to(Quantity.of(110), Curve.of(0, 0, 0.15f, 0.1f, 0.6f, 0.72f, 0.8f, 0.91f, 1, 1)));
    }

    public static Effect hitSpark() {
        EffectEmitter halo = once("halo", 1, Quantity.of(0.2f))
                .size(Quantity.of(0.9f).to(Quantity.of(1.3f)))
                .alpha(Quantity.of(0.5f).times(Curve.FALL))
                .color(Gradient.of(0xff8030, 0xff3010))
                .light(Quantity.of(5).times(Curve.FALL), 4)
                .build();
        EffectEmitter burst = once("burst", 2, Quantity.of(0.13f))
                .size(Quantity.of(0.45f).to(between(0.8f, 1), Curve.EASE_OUT))
                .angle(between(0, 360))
                .color(Gradient.of(0xfff0c0, 0xff8828))
                .textures(ActionTextures.BURST)
                .grid(2, 2)
                .frame(between(0, 4))
                .shading(ParticleShading.builder()
                        .emissive(Quantity.of(1.5f))
                        .dissolve(Quantity.of(1).times(Curve.of(0, 0, 0.4f, 0, 1, 1)))
                        .build())
                .build();
        EffectEmitter flare = once("flare", 1, Quantity.of(0.14f))
                .size(Quantity.of(1.5f).times(Curve.of(0, 0.6f, 0.25f, 1, 1, 0.5f)))
                .angle(between(-25, 25))
                .color(Gradient.of(0xffffff, 0xffd090))
                .textures(ActionTextures.STAR)
                .shading(glowing(2))
                .build();
        EffectEmitter ring = once("ring", 1, Quantity.of(0.2f))
                .size(Quantity.of(0.2f).to(Quantity.of(1.05f), Curve.EASE_OUT))
                .alpha(Quantity.of(0.55f).times(Curve.FALL))
                .color(Gradient.of(0xffe0b0, 0xff7020))
                .textures(EffectTextures.RING)
                .build();
        EffectEmitter sparks =
                sparks(34, between(0.15f, 0.45f)).speed(between(2.5f, 8)).build();
        return Effect.of(halo, burst, ring, sparks, flare);
    }

    public static Effect muzzleFlash() {
        EffectEmitter smoke = Blasts.billowing("smoke", EffectTextures.CLOUD)
                .burst(0.02f, 7)
                .life(between(0.35f, 0.7f))
                .direction(0, 0, 1, 14)
                .speed(between(0.6f, 3.4f))
                .drag(6)
                .gravity(0, 0.7f, 0)
                .size(between(0.08f, 0.12f).to(between(0.26f, 0.4f), Curve.EASE_OUT))
                .alpha(Quantity.of(0.3f).times(Curve.PUFF))
                .color(Gradient.of(0xb0aca8))
                .blend(Blend.ALPHA)
                .shading(ParticleShading.builder().lit(true).build())
                .build();
        EffectEmitter halo = once("halo", 1, Quantity.of(0.09f))
                .local(true)
                .offset(Quantity.of(0), Quantity.of(0), Quantity.of(0.18f))
                .size(Quantity.of(0.7f))
                .alpha(Quantity.of(0.4f).times(Curve.FALL))
                .color(Gradient.of(0xff9040))
                .light(Quantity.of(8).times(Curve.FALL), 6)
                .build();
        EffectEmitter jet = flame("jet", 2)
                .geometry(ParticleGeometry.beam())
                .size(between(0.2f, 0.34f))
                .build();
        EffectEmitter crown = once("crown", 2, Quantity.of(0.07f))
                .local(true)
                .offset(Quantity.of(0), Quantity.of(0), Quantity.of(0.05f))
                .size(between(0.3f, 0.46f))
                .angle(between(0, 360))
                .color(Gradient.of(0xffe8b0, 0xff7820))
                .textures(ActionTextures.BURST)
                .grid(2, 2)
                .frame(between(0, 4))
                .shading(glowing(1.4f))
                .build();
        EffectEmitter sparks = sparks(12, between(0.08f, 0.22f))
                .direction(0, 0, 1, 20)
                .speed(between(3, 9))
                .size(between(0.008f, 0.016f))
                .build();
        return Effect.builder()
                .target(0, 0, 0.7f)
                .add(smoke)
                .add(halo)
                .add(jet)
                .add(crown)
                .add(sparks)
                .build();
    }

    private static EmitterBuilder flame(String name, int count) {
        return once(name, count, between(0.05f, 0.08f))
                .local(true)
                .color(Gradient.of(0xffb860, 0xff7c20, 0xe04008))
                .textures(ActionTextures.JET)
                .grid(2, 2)
                .frame(between(0, 4))
                .shading(glowing(1.2f));
    }

    public static Effect flash() {
        return Effect.of(once("flash", 1, Quantity.of(0.6f))
                .size(Quantity.of(1))
                .alpha(Quantity.of(0.6f).times(Curve.of(0, 1, 0.3f, 0.3f, 1, 0)))
                .color(Gradient.of(0xffe0b0, 0xff9848, 0xff6020))
                .textures(EffectTextures.GLOW)
                .softness(0.25f)
                .light(Quantity.of(30).times(Curve.of(0, 0.7f, 0.08f, 1, 0.35f, 0.4f, 1, 0)), 12)
                .build());
    }

    public static Effect dust() {
        ParticleShading lit = ParticleShading.builder().lit(true).build();
        EffectEmitter skirt = puffs("skirt", 20)
                .spawn(Spawn.ring(0.03f, 0.1f))
                .speed(between(1, 2.2f))
                .drag(5)
                .gravity(0, 0.25f, 0)
                .build();
        EffectEmitter plume = puffs("plume", 5)
                .spawn(Spawn.cone(0.08f, 40))
                .speed(between(0.4f, 0.9f))
                .drag(3.5f)
                .build();
        EffectEmitter grit = EffectEmitter.builder("grit")
                .burst(0, 10)
                .life(between(0.5f, 0.9f))
                .spawn(Spawn.cone(0.06f, 45))
                .offset(Quantity.of(0), Quantity.of(0.02f), Quantity.of(0))
                .speed(between(0.9f, 2))
                .gravity(0, -9.8f, 0)
                .impact(Impact.bounce(0.35f, 0.5f))
                .size(between(0.012f, 0.028f).times(Curve.of(0, 1, 0.8f, 1, 1, 0)))
                .alpha(Quantity.of(1))
                .palette(0x8a7860, 0x6c5e4e, 0xa08c70)
                .blend(Blend.ALPHA)
                .geometry(ParticleGeometry.of(pebble()))
                .tumble(between(400, 900))
                .shading(lit)
                .build();
        return Effect.of(skirt, plume, grit);
    }

    private static EmitterBuilder puffs(String name, int count) {
        return Blasts.billowing(name, EffectTextures.CLOUD)
                .burst(0, count)
                .life(between(0.5f, 0.95f))
                .offset(Quantity.of(0), Quantity.of(0.05f), Quantity.of(0))
                .drift(Quantity.of(0), Quantity.of(0.3f).times(Curve.of(0, 1, 0.5f, 0)), Quantity.of(0))
                .size(between(0.1f, 0.14f).to(between(0.24f, 0.34f), Curve.EASE_OUT))
                .alpha(Quantity.of(0.6f).times(Curve.of(0, 0.3f, 0.1f, 1, 0.45f, 0.55f, 1, 0)))
                .color(Gradient.of(0xc4ac88, 0xd0c0a4))
                .blend(Blend.ALPHA)
                .softness(0.2f)
                .shading(ParticleShading.builder().lit(true).build());
    }

    /** A lopsided octahedron with flat faces, about 1 across. */
    private static ParticleMesh pebble() {
        float[][] reaches = {{0.6f, -0.45f}, {0.35f, -0.4f}, {0.5f, -0.55f}};
        float[] positions = new float[72];
        float[] normals = new float[72];
        for (int vertex = 0; vertex < 24; vertex++) {
            int face = vertex / 3;
            positions[3 * vertex + vertex % 3] = reaches[vertex % 3][face >> (vertex % 3) & 1];
            for (int axis = 0; axis < 3; axis++) {
                normals[3 * vertex + axis] = 0.25f / reaches[axis][face >> axis & 1];
            }
        }
        return ParticleMesh.builder("pebble")
                .add(positions, normals, new float[48], IntStream.range(0, 24).toArray(), null, 0xffffff)
                .build();
    }

    /** Particles that all come at the start, and hold their strength for half their life. */
    static EmitterBuilder once(String name, int count, Quantity life) {
        return EffectEmitter.builder(name)
                .burst(0, count)
                .life(life)
                .alpha(Quantity.of(1).times(LATE_FALL));
    }

    static EmitterBuilder sparks(int count, Quantity life) {
        return once("sparks", count, life)
                .drag(6)
                .gravity(0, -6, 0)
                .size(between(0.012f, 0.026f))
                .color(Gradient.of(0xfff8e0, 0xffc050, 0xff5010))
                .facing(Facing.STRETCHED)
                .stretch(0.05f)
                .textures(EffectTextures.STREAK)
                .shading(glowing(2));
    }

    static ParticleShading glowing(float emissive) {
        return ParticleShading.builder().emissive(Quantity.of(emissive)).build();
    }
}
