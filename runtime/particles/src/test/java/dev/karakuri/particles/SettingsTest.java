package dev.karakuri.particles;

import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SettingsTest {
    private static EmitterBuilder emitter() {
        return EffectEmitter.builder("a");
    }

    private static EmitterBuilder child(Trigger trigger) {
        return EffectEmitter.builder("b").parent("a", trigger);
    }

    private static EffectInstance instance() {
        return Playing.start(emitter());
    }

    private static Arguments refused(String reason, ThrowingCallable call) {
        return Arguments.of(reason, call);
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                refused("need pairs", () -> Curve.of(0, 1, 1)),
                refused("as many of each", () -> Gradient.of(new float[1], new int[2])),
                refused("need 0xRRGGBB", () -> Gradient.of(0xff000000)),
                refused(
                        "an end to clamp",
                        () -> Quantity.of(1).plus(Quantity.of(1), Curve.RISE).clamped(0, 1)),
                refused("clamp it last", () -> Quantity.of(1).clamped(0, 1).to(Quantity.of(2))),
                refused("needs a ring or a circle", () -> Spawn.point().arc(0, 90)),
                refused(
                        "has no centre",
                        () -> Force.turbulence(Quantity.of(1), 1, 0).at(0, 0, 0)),
                refused("has no length", () -> emitter().direction(0, 0, 0, 0)),
                refused("has a curve", () -> emitter().delay(Quantity.of(1).times(Curve.RISE))),
                refused(
                        "a direction and a heading",
                        () -> emitter()
                                .direction(0, 1, 0, 0)
                                .heading(Quantity.of(0))
                                .build()),
                refused("needs the stretched facing", () -> emitter().stretch(1).build()),
                refused("need at most 1024", () -> emitter().grid(64, 64).build()),
                refused(
                        "at most the capacity",
                        () -> emitter().capacity(1).minimum(2).build()),
                refused(
                        "facing is for quads",
                        () -> emitter()
                                .geometry(ParticleGeometry.beam())
                                .facing(Facing.FLAT)
                                .build()),
                refused(
                        "needs a steady rate",
                        () -> emitter().geometry(ParticleGeometry.trail()).build()),
                refused(
                        "takes no parent, local",
                        () -> GeometryTest.trail().local(true).build()),
                refused(
                        "cannot steer",
                        () -> GeometryTest.trail()
                                .heading(Quantity.of(0).to(Quantity.of(9)))
                                .build()),
                refused(
                        "tumble needs a mesh",
                        () -> emitter().tumble(Quantity.of(1)).build()),
                refused(
                        "swing needs a trail",
                        () -> emitter().swing(Quantity.of(1)).build()),
                refused(
                        "not along the line",
                        () -> child(Trigger.DEATH).along(Quantity.of(1)).build()),
                refused(
                        "cannot be local",
                        () -> emitter()
                                .geometry(ParticleGeometry.decal(1))
                                .local(true)
                                .build()),
                refused("branches need a beam", () -> ParticleGeometry.trail().withBranches(1)),
                refused(
                        "trails, beams and decals may take",
                        () -> Effect.of(emitter()
                                .capacity(10_000)
                                .geometry(ParticleGeometry.lightning(0.1f, 256, 0))
                                .build())),
                refused(
                        "need a dissolve",
                        () -> ParticleShading.builder().edge(1).build()),
                refused(
                        "uvs has 0 numbers",
                        () -> ParticleMesh.builder("m")
                                .add(new float[3], new float[3], new float[0], new int[3], null, 0)),
                refused(
                        "three for each triangle",
                        () -> ParticleMesh.builder("m")
                                .add(new float[3], new float[3], new float[2], new int[2], null, 0)),
                refused(
                        "closed form of time",
                        () -> new ShaderParticles(Playing.start(emitter().impact(Impact.die())), 0)),
                refused("needs a parent", () -> emitter().inheritColor(true).build()),
                refused(
                        "follows its parent",
                        () -> child(Trigger.DEATH).minimum(1).build()),
                refused(
                        "needs a local parent",
                        () -> Effect.of(
                                emitter().build(),
                                child(Trigger.DEATH).local(true).build())),
                refused("need a finite number", () -> instance().setPosition(Float.NaN, 0, 0)),
                refused("need -1e9 to 1e9", () -> instance().seek(Double.NaN)),
                refused("squared length", () -> instance().setRotation(new Quaternionf(0, 0, 0, 0))),
                refused("need 0 to 1e9", () -> new EffectWorld().update(-1)));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsRefusedWithItsRule(String reason, ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(IllegalArgumentException.class).hasMessageContaining(reason);
    }

    @Test
    void equalValuesHashAlike() {
        assertThat(between(0, 2).times(Curve.of(0, 0, 1, 1)))
                .isEqualTo(between(-0f, 2).times(Curve.RISE))
                .hasSameHashCodeAs(between(-0f, 2).times(Curve.RISE))
                .isNotEqualTo(between(0, 2).times(Curve.RISE).clamped(0, 1));
        assertThat(Gradient.of(1, 2))
                .isEqualTo(Gradient.of(new float[] {0, 1}, new int[] {1, 2}))
                .hasSameHashCodeAs(Gradient.of(1, 2))
                .isNotEqualTo(Gradient.of(2, 1));
    }

    @Test
    void aClampHoldsTheDrawsAndTheBounds() {
        Quantity size = between(-1, 3).clamped(0, 2);
        ParticleBuffer buffer = Playing.at(0, Playing.lasting(4000).size(size));
        assertThat(new float[] {size.least(), size.most()}).containsExactly(0, 2);
        assertThat(IntStream.range(0, 4000).filter(i -> buffer.width(i) == 2).count())
                .isBetween(900L, 1100L);
    }
}
