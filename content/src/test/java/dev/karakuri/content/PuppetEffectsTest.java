package dev.karakuri.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectWorld;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.Quantity;
import dev.karakuri.scene.PuppetEffects;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PuppetEffectsTest {
    private final Puppet puppet = Puppet.of(Cat.model().asset());
    private final EffectWorld world = new EffectWorld();
    private final PuppetEffects effects = new PuppetEffects(puppet, world);
    private final ParticleBuffer buffer = new ParticleBuffer();

    private static EmitterBuilder lasting(int count) {
        return EffectEmitter.builder("test").burst(0, count).life(Quantity.of(10));
    }

    private void frame(double seconds) {
        puppet.update(seconds);
        effects.update();
        world.update(seconds);
        buffer.fillShapes(world.instances(), (instance, emitter) -> false);
    }

    @Test
    void anEffectRidesItsBoneAndABeamSpansTwo() {
        PuppetBone left = puppet.humanBone(HumanBone.LEFT_HAND);
        PuppetBone right = puppet.humanBone(HumanBone.RIGHT_HAND);
        puppet.play(Cat.dance());
        effects.attach(
                Effect.of(lasting(1)
                        .local(true)
                        .offset(Quantity.of(0), Quantity.of(0.2f), Quantity.of(0))
                        .build()),
                left);
        effects.span(
                Effect.of(
                        lasting(1).local(true).geometry(ParticleGeometry.beam()).build()),
                PuppetEffects.anchor(left, 0, 0, 0),
                PuppetEffects.anchor(right, 0.1f, 0, 0));
        puppet.root().setYaw(1).setPosition(3, 0, 0);
        frame(0.7);
        assertThat(buffer.position(0, new Vector3f())
                        .distance(left.transform(new Matrix4f()).transformPosition(new Vector3f(0, 0.2f, 0))))
                .isLessThan(1e-4f);
        Vector3f end = buffer.position(1, new Vector3f())
                .add(new Vector3f()
                        .set(Arrays.copyOfRange(
                                buffer.data(), buffer.stride() + ParticleBuffer.AXIS, 2 * buffer.stride())));
        assertThat(end.distance(right.position(new Vector3f()))).isCloseTo(0.1f, within(1e-4f));
    }

    @Test
    void anEventLeavesAnEffectWhereTheBoneWas() {
        PuppetBone foot = puppet.humanBone(HumanBone.LEFT_FOOT);
        Effect print = Effect.of(lasting(1).build());
        puppet.play(Motion.builder()
                .light(60, new Vector3f(), new Vector3f(1))
                .event(0.5, "step")
                .event(0.9, "clap")
                .build());
        effects.on("step", () -> effects.startAt(print, foot));
        frame(0.4);
        assertThat(buffer.count()).isZero();
        frame(0.2);
        Vector3f then = foot.position(new Vector3f());
        puppet.root().setPosition(5, 0, 0);
        frame(0.4);
        assertThat(buffer.count()).isEqualTo(1);
        assertThat(buffer.position(0, new Vector3f())).isEqualTo(then);
    }

    @Test
    void particlesAreBornOnThePosedSkin() {
        puppet.play(Cat.dance());
        puppet.root().setYaw(2).setScale(1.5f).setPosition(3, 0, 1);
        frame(1);
        effects.cover(Effect.of(lasting(200).build()));
        frame(0);
        DeformedMesh skin = puppet.skin();
        Matrix4f toModel = puppet.root().modelToWorld(new Matrix4f()).invert();
        int[] indices = puppet.model().mesh().indices();
        IntFunction<Vector3f> corner = i -> new Vector3f()
                .set(Arrays.copyOfRange(
                        skin.vertices(),
                        indices[i] * skin.stride() + skin.positionOffset(),
                        (indices[i] + 1) * skin.stride()));
        for (int i = 0; i < 200; i += 20) {
            Vector3f point = toModel.transformPosition(buffer.position(i, new Vector3f()));
            assertThat(IntStream.range(0, indices.length / 3).anyMatch(triangle -> {
                        Vector3f a = corner.apply(3 * triangle);
                        Vector3f b = corner.apply(3 * triangle + 1);
                        Vector3f c = corner.apply(3 * triangle + 2);
                        Vector3f nearest = new Vector3f();
                        Intersectionf.findClosestPointOnTriangle(
                                a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, point.x, point.y, point.z, nearest);
                        return nearest.distance(point) < 1e-3f;
                    }))
                    .isTrue();
        }
    }
}
