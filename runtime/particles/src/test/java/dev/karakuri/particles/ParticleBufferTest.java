package dev.karakuri.particles;

import static dev.karakuri.particles.Playing.assertNear;
import static dev.karakuri.particles.Playing.at;
import static dev.karakuri.particles.Playing.field;
import static dev.karakuri.particles.Playing.lasting;
import static dev.karakuri.particles.Playing.positions;
import static dev.karakuri.particles.Playing.read;
import static dev.karakuri.particles.Playing.start;
import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParticleBufferTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.05, 1.0 / 3, 0.5, 0.9})
    void alphaIsAPuffByDefault(double t) {
        ParticleBuffer buffer =
                at(2 * t, EffectEmitter.builder("plain").burst(0, 1).life(Quantity.of(2)));
        assertThat((double) buffer.alpha(0)).isCloseTo(6.7 * t * (1 - t) * (1 - t), within(0.005));
    }

    @Test
    void sizeColourAndTurnFollowLife() {
        ParticleBuffer buffer = at(
                2.5,
                lasting(1)
                        .size(Quantity.of(2).plus(Quantity.of(4), Curve.of(0, 0, 0.5f, 1)))
                        .aspect(0.5f)
                        .color(Gradient.of(0xff0000, 0x0000ff, 0x00ff00))
                        .angle(Quantity.of(10).to(Quantity.of(50)))
                        .spin(Quantity.of(28)));
        assertThat(buffer.width(0)).isCloseTo(4, within(0.01f));
        assertThat(buffer.height(0)).isCloseTo(2, within(0.01f));
        assertThat(buffer.color(0)).isIn(0x80007f, 0x7f0080, 0x800080);
        assertThat(buffer.angle(0)).isCloseTo((float) Math.PI / 2, within(1e-4f));
    }

    @Test
    void rangesAreDrawnForEachParticle() {
        ParticleBuffer buffer = at(
                5,
                lasting(3000)
                        .size(between(1, 2).to(between(3, 6)))
                        .alpha(between(0.2f, 0.6f))
                        .color(Gradient.of(0x002040), Gradient.of(0xff2080)));
        assertThat(IntStream.range(0, 3000).mapToDouble(buffer::width).average().orElseThrow())
                .isCloseTo(3, within(0.04));
        for (int i = 0; i < 3000; i++) {
            assertThat(buffer.width(i)).isBetween(2f, 4f);
            assertThat(buffer.alpha(i)).isBetween(0.199f, 0.601f);
            assertThat(buffer.color(i) & 0xffff).isBetween(0x2040, 0x2080);
        }
        assertThat(IntStream.range(0, 3000)
                        .map(i -> buffer.color(i) >> 16)
                        .distinct()
                        .count())
                .isGreaterThan(250);
    }

    @Test
    void aTintMultiplies() {
        EffectInstance instance = start(lasting(1).color(Gradient.of(0xff8040)));
        instance.setTint(0.2f, 1, 0.5f, 0.4f);
        assertThat(read(instance, 0).color(0)).isEqualTo(0x338020);
        assertThat(read(instance, 0).alpha(0)).isEqualTo(0.4f);
    }

    @Test
    void aFlipBookRunsOverLifeOrByTheClockAndWraps() {
        EmitterBuilder book =
                lasting(1).textures("a", "b").grid(2, 2).frame(Quantity.of(8).times(Curve.RISE));
        ParticleBuffer overLife = at(7, book);
        assertThat(overLife.spriteCount()).isEqualTo(8);
        assertThat(overLife.spriteFrame(overLife.sprite(0))).isEqualTo(5);
        assertThat(at(1.05, book.frame(Quantity.of(0)).frameRate(10)).sprite(0)).isEqualTo(2);
    }

    @Test
    void recordsAreOnlyAsLongAsTheirEmittersNeed() {
        assertThat(at(0, lasting(1)).stride()).isEqualTo(5);
        assertThat(at(0, lasting(1).grid(2, 1)).stride()).isEqualTo(6);
        assertThat(at(0, lasting(1).spin(Quantity.of(1))).stride()).isEqualTo(8);
        assertThat(at(0, lasting(1).facing(Facing.FLAT)).stride()).isEqualTo(12);
    }

    @Test
    void aStretchedQuadTrailsItsVelocityButNotPastItsBirth() {
        EmitterBuilder spark = lasting(1)
                .direction(1, 0, 0, 0)
                .speed(Quantity.of(4))
                .gravity(0, -2, 0)
                .facing(Facing.STRETCHED)
                .stretch(0.5f);
        assertNear(field(at(1, spark), 0, ParticleBuffer.AXIS), -2, 1, 0, 1e-4);
        assertThat(field(at(0.1, spark), 0, ParticleBuffer.AXIS).x).isCloseTo(-0.4f, within(1e-4f));
    }

    @Test
    void eachParentHasItsOwnUnbrokenRibbon() {
        EffectInstance instance = start(
                lasting(30).speed(Quantity.of(2)),
                EffectEmitter.builder("trail")
                        .parent("test", Trigger.LIFE)
                        .rate(Quantity.of(10))
                        .facing(Facing.RIBBON));
        instance.seek(2.05);
        ParticleBuffer buffer = read(instance, 1);
        assertThat(buffer.count()).isEqualTo(300);
        for (int i = 0; i < 30; i++) {
            assertThat(field(buffer, i, ParticleBuffer.AXIS).length()).isZero();
        }
        for (int i = 30; i < 300; i++) {
            Vector3f older = buffer.position(i - 30, new Vector3f());
            assertNear(
                    buffer.position(i, new Vector3f()).add(field(buffer, i, ParticleBuffer.AXIS)),
                    older.x,
                    older.y,
                    older.z,
                    1e-5);
            assertThat(field(buffer, i, ParticleBuffer.END_TANGENT))
                    .isEqualTo(field(buffer, i - 30, ParticleBuffer.TANGENT));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void sortingInterleavesInstancesFromFarToNear(boolean turned) {
        Effect cloud = Effect.of(lasting(3000)
                .spawn(Spawn.box(9, 9, 9))
                .blend(Blend.ALPHA)
                .angle(Quantity.of(turned ? 1 : 0))
                .build());
        ParticleBuffer buffer = new ParticleBuffer();
        buffer.fill(List.of(new EffectInstance(cloud, 1), new EffectInstance(cloud, 2)));
        Set<Vector3f> before = new HashSet<>(positions(buffer));
        buffer.sort(0.6f, 0, -0.8f);
        List<Vector3f> after = positions(buffer);
        assertThat(new HashSet<>(after).equals(before)).isTrue();
        for (int i = 1; i < after.size(); i++) {
            assertThat(after.get(i).dot(0.6f, 0, -0.8f))
                    .isLessThan(after.get(i - 1).dot(0.6f, 0, -0.8f) + 1e-5f);
        }
    }

    @Test
    void aPlanarEffectKeepsItsOrderAndIsSortedAsOne() {
        Effect flat = Effect.builder()
                .planar(true)
                .add(lasting(50).spawn(Spawn.circle(0, 9)).blend(Blend.ALPHA).build())
                .build();
        EffectInstance near = new EffectInstance(flat, 1);
        EffectInstance far = new EffectInstance(flat, 2);
        far.setPosition(0, 0, -1);
        ParticleBuffer buffer = new ParticleBuffer();
        buffer.fill(List.of(near, far));
        buffer.sort(0, -0.6f, -0.8f);
        assertThat(positions(buffer).subList(0, 50)).isEqualTo(positions(read(far, 0)));
        assertThat(positions(buffer).subList(50, 100)).isEqualTo(positions(read(near, 0)));
    }

    @Test
    void manyKindsOfEmitterKeepTheirOwnSprites() {
        List<EffectInstance> instances = IntStream.range(0, 100)
                .mapToObj(i -> start(lasting(1).grid(3, 1).frame(Quantity.of(i))))
                .toList();
        ParticleBuffer buffer = new ParticleBuffer();
        buffer.fill(instances);
        for (int i = 0; i < 100; i++) {
            assertThat(buffer.spriteEffect(buffer.sprite(i)))
                    .isSameAs(instances.get(i).effect());
            assertThat(buffer.spriteFrame(buffer.sprite(i))).isEqualTo(i % 3);
        }
    }

    @Test
    void measuringFramesWhatIsSeenOverTheWholeLife() {
        Extent extent = start(lasting(2000).speed(Quantity.of(1)).size(Quantity.of(0.1f)))
                .effect()
                .measure();
        assertThat(extent.max().x()).isBetween(8f, 10.1f);
        assertThat(extent.min().z()).isBetween(-10.1f, -8f);
        assertThat(start(lasting(0)).effect().measure().isEmpty()).isTrue();
    }

    @Test
    void endlessPlanarRainIsFramedNearEnoughToBeSeen() {
        EmitterBuilder rain = EffectEmitter.builder("rain")
                .looping(true)
                .rate(Quantity.of(20))
                .life(Quantity.of(10))
                .heading(Quantity.of(270))
                .speed(Quantity.of(500))
                .size(Quantity.of(2))
                .alpha(Quantity.of(1));
        Extent extent = Effect.builder()
                .planar(true)
                .add(rain.alpha(Quantity.of(1).times(Curve.of(0, 0, 0.2f, 1))).build())
                .build()
                .measure();
        // A drop is then three pixels wide in a picture of 720, and has faded in.
        assertThat(extent.max().y() - extent.min().y()).isCloseTo(480, within(1f));
        assertThat(extent.max().y()).isBetween(-1500f, -700f);
    }

    @Test
    void boundsHoldEveryQuadWhileTheInstanceMoves() {
        Effect.Builder builder = Effect.builder();
        DeterminismTest.everything().emitters().forEach(builder::add);
        builder.add(EffectEmitter.builder("local")
                .local(true)
                .looping(true)
                .rate(Quantity.of(30))
                .spawn(Spawn.box(3, 1, 1))
                .speed(between(-2, 6).times(Curve.FALL))
                .drift(Quantity.of(3), Quantity.of(0), Quantity.of(-1))
                .height(Quantity.of(3))
                .build());
        builder.add(EffectEmitter.builder("streaks")
                .looping(true)
                .rate(Quantity.of(30))
                .speed(Quantity.of(3))
                .inheritVelocity(1)
                .gravity(0, 7, 0)
                .facing(Facing.STRETCHED)
                .stretch(0.5f)
                .build());
        EffectInstance instance = new EffectInstance(builder.build(), 1);
        instance.setScale(1.5f);
        Extent bounds = new Extent();
        ParticleBuffer buffer = new ParticleBuffer();
        for (int frame = 1; frame < 300; frame++) {
            instance.setPosition(frame * 0.2f, 0, 0);
            instance.setRotation(new Quaternionf().rotateY(frame * 0.1f));
            instance.update(1.0 / 45);
            buffer.fill(instance);
            Extent quads = new Extent();
            for (int i = 0; i < buffer.count(); i++) {
                Vector3f at = buffer.position(i, new Vector3f());
                float radius = (float) Math.hypot(buffer.width(i), buffer.height(i)) / 2;
                quads.box.include(at.x, at.y, at.z, radius);
                if (buffer.spriteEmitter(buffer.sprite(i)).facing() == Facing.STRETCHED) {
                    at.add(field(buffer, i, ParticleBuffer.AXIS));
                    quads.box.include(at.x, at.y, at.z, radius);
                }
            }
            instance.bounds(bounds);
            for (int axis = 0; axis < 3; axis++) {
                assertThat(quads.min().get(axis) - bounds.min().get(axis)).isBetween(-1e-4f, 35f);
                assertThat(bounds.max().get(axis) - quads.max().get(axis)).isBetween(-1e-4f, 35f);
            }
        }
        instance.stop();
        instance.update(5);
        assertThat(instance.bounds(bounds).isEmpty()).isTrue();
    }
}
