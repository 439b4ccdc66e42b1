package dev.karakuri.particles;

import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.testkit.Allocations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeometryTest {
    private final ParticleBuffer buffer = new ParticleBuffer();

    static EmitterBuilder trail() {
        return EffectEmitter.builder("trail")
                .looping(true)
                .rate(Quantity.of(60))
                .life(Quantity.of(0.2f))
                .geometry(ParticleGeometry.trail());
    }

    private Vector3f field(int record, int offset) {
        return Playing.field(buffer, record, offset);
    }

    /** A point of a patch: on its first edge or its other, at the bottom (-1) or the top (1). */
    private Vector3f corner(int record, boolean end, int side) {
        Vector3f middle = field(record, ParticleBuffer.POSITION)
                .add(field(record, ParticleBuffer.AXIS).mul(end ? 1 : 0));
        return middle.add(field(record, end ? ParticleBuffer.END_TANGENT : ParticleBuffer.TANGENT)
                .mul(side));
    }

    /** An arm of 0.5 m and a blade of 1 m, which turn 1,500 degrees a second: 50 in a frame at 30 a second. */
    private static void swing(EffectInstance instance, double seconds) {
        Vector3f way = new Vector3f(1, 0, 0).rotateZ((float) Math.toRadians(1500 * seconds));
        instance.setPosition(0.5f * way.x, 0.5f * way.y, 0);
        instance.setTarget(1.5f * way.x, 1.5f * way.y, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 1000})
    void aFastSwingLeavesARoundUnbrokenTrailThatReachesTheBlade(int fps) {
        EffectInstance instance = Playing.start(trail());
        swing(instance, 0);
        for (int frame = 1; frame <= fps / 2 + 1; frame++) {
            swing(instance, frame / (double) fps);
            instance.update(1.0 / fps);
        }
        buffer.fillShapes(instance, 0);
        Extent bounds = instance.bounds(new Extent());
        assertThat(buffer.count()).isGreaterThan(80);
        for (int i = 0; i < buffer.count(); i++) {
            // Straight lines between the frames would be 14 cm inside the tip's circle.
            assertThat(corner(i, false, 1).length()).isCloseTo(1.5f, within(0.025f));
            assertThat(corner(i, false, -1).length()).isCloseTo(0.5f, within(0.025f));
            assertThat(corner(i, false, 1).angle(corner(i, true, 1))).isLessThan((float) Math.toRadians(4));
            assertThat(new Vector3f(corner(i, false, 1)).max(bounds.min()).min(bounds.max()))
                    .isEqualTo(corner(i, false, 1));
            if (i > 0) {
                assertThat(corner(i, true, 1).distance(corner(i - 1, false, 1))).isLessThan(1e-4f);
            }
        }
        assertThat(corner(buffer.count() - 1, false, -1).distance(instance.position(new Vector3f())))
                .isLessThan(1e-4f);
    }

    @Test
    void aTeleportBreaksATrail() {
        EffectInstance instance = Playing.start(trail());
        instance.update(0.1);
        instance.teleport(50, 0, 0);
        instance.update(0.05);
        buffer.fillShapes(instance, 0);
        assertThat(buffer.count()).isPositive();
        assertThat(Playing.positions(buffer)).allMatch(position -> position.x == 50);
    }

    @Test
    void aTrailSwingsByItselfAndSparksAreBornAlongIt() {
        Quantity swing = Quantity.of(0).to(Quantity.of(180));
        EffectInstance instance = new EffectInstance(
                Effect.builder()
                        .target(2, 0, 0)
                        .add(trail().swing(swing).size(Quantity.of(0.25f)).build())
                        .add(EffectEmitter.builder("spark")
                                .burst(0.5f, 1)
                                .swing(swing)
                                .along(Quantity.of(0.5f))
                                .build())
                        .build(),
                1);
        instance.seek(0.5);
        buffer.fillShapes(instance, 0);
        Playing.assertNear(corner(buffer.count() - 1, false, 1), 0, 0, -2, 1e-4);
        Playing.assertNear(corner(buffer.count() - 1, false, -1), 0, 0, -1.5, 1e-4);
        Playing.assertNear(Playing.positions(Playing.read(instance, 1)).get(0), 0, 0, -1, 1e-4);
    }

    @Test
    void lightningJoinsTwoMovingEndsAndFlickers() {
        EffectInstance instance = Playing.start(Playing.lasting(1)
                .local(true)
                .geometry(ParticleGeometry.lightning(0.1f, 27, 10).withBranches(2)));
        instance.follow((position, rotation) -> position.set((float) instance.time(), 0, 0));
        instance.aimAt((position, rotation) -> position.set(0, 0, 10 + (float) instance.time()));
        instance.update(1);
        instance.update(0.01);
        buffer.fillShapes(instance, 0);
        assertThat(buffer.count()).isEqualTo(27 + 2 * 9);
        Playing.assertNear(field(0, ParticleBuffer.POSITION), 1, 0, 0, 1e-5);
        Playing.assertNear(field(26, ParticleBuffer.POSITION).add(field(26, ParticleBuffer.AXIS)), 0, 0, 11, 1e-4);
        Vector3f middle = field(13, ParticleBuffer.POSITION);
        assertThat(Math.abs(middle.y)).isBetween(1e-3f, 2f);
        assertThat(instance.bounds(new Extent()).max().z()).isGreaterThan(11);

        instance.follow(null);
        instance.aimAt(null);
        instance.update(0.05);
        buffer.fillShapes(instance, 0);
        assertThat(field(13, ParticleBuffer.POSITION)).isEqualTo(middle);
        instance.update(0.05);
        buffer.fillShapes(instance, 0);
        assertThat(field(13, ParticleBuffer.POSITION)).isNotEqualTo(middle);
        assertThat(Playing.read(instance, 0).count()).isEqualTo(1);
    }

    @Test
    void aDecalFollowsTheGroundAndFacesAsItsInstanceDid() {
        EffectInstance instance = Playing.start(
                Playing.lasting(1).geometry(ParticleGeometry.decal(1)).height(Quantity.of(2)));
        instance.setGround((x, z) -> x * x);
        instance.setPosition(0, 0.5f, 0);
        instance.setRotation(new Quaternionf().rotationY((float) Math.PI / 2));
        instance.update(0.1);
        instance.setRotation(new Quaternionf());
        instance.update(0.1);
        buffer.fillShapes(instance, 0);
        assertThat(buffer.count()).isEqualTo(16);
        Playing.assertNear(corner(15, true, 1), -1, 1, -0.5, 1e-5);

        instance.restart(1);
        instance.teleport(0, 5, 0);
        buffer.fillShapes(instance, 0);
        assertThat(buffer.count()).isZero();
    }

    @Test
    void aDecalLandsWhereItsParentStruckOrOnAColliderUnderIt() {
        EffectInstance instance = Playing.start(
                Playing.lasting(1).direction(1, 0, 0, 0).speed(Quantity.of(9)).impact(Impact.die()),
                EffectEmitter.builder("hole")
                        .parent("test", Trigger.COLLISION)
                        .burst(0, 1)
                        .geometry(ParticleGeometry.decal(0)),
                Playing.lasting(1).geometry(ParticleGeometry.decal(1)));
        instance.setPosition(0, 3, 0);
        instance.setColliders(List.of(ColliderShape.plane(2, 0, 0, -1, 0, 0), ColliderShape.box(0, 2, 0, 1, 1, 1)));
        instance.seek(0.5);
        buffer.fillShapes(instance, 1);
        assertThat(List.of(corner(0, false, -1).x, corner(0, true, 1).x)).allMatch(x -> Math.abs(x - 2) < 1e-3);
        assertThat(corner(0, false, -1).distance(corner(0, true, 1))).isCloseTo((float) Math.sqrt(2), within(1e-4f));
        buffer.fillShapes(instance, 2);
        Playing.assertNear(corner(0, true, 1), 0.5, 2.5, -0.5, 1e-5);
    }

    private Quaternionf rotationAt(EffectInstance instance, double seconds) {
        instance.seek(seconds);
        buffer.fillShapes(instance, 0);
        Vector3f vector = field(0, ParticleBuffer.ROTATION);
        return new Quaternionf(vector.x, vector.y, vector.z, buffer.data()[ParticleBuffer.ROTATION + 3]);
    }

    @Test
    void aMeshTumblesAtItsRateUntilItLiesStill() {
        EffectInstance instance = Playing.start(Playing.lasting(1)
                .geometry(ParticleGeometry.cylinder(1))
                .tumble(Quantity.of(90))
                .gravity(0, -10, 0)
                .impact(Impact.bounce(0.2f, 1)));
        instance.setPosition(0, 20, 0);
        assertThat(rotationAt(instance, 0.5)
                        .difference(rotationAt(instance, 1.5))
                        .angle())
                .isCloseTo((float) Math.PI / 2, within(1e-3f));
        assertThat(rotationAt(instance, 5.003).equals(rotationAt(instance, 7.51), 1e-3f))
                .isTrue();
    }

    @Test
    void decalsComeFirstAndAStandInKeepsItsPlaceInTheOrder() {
        EffectInstance near = Playing.start(
                Playing.lasting(1).blend(Blend.ALPHA), Playing.lasting(1).geometry(ParticleGeometry.decal(1)));
        EffectInstance middle = Playing.start(Playing.lasting(5).geometry(ParticleGeometry.ring(0.5f)));
        EffectInstance far = Playing.start(Playing.lasting(1)
                .shading(ParticleShading.builder()
                        .emissive(Quantity.of(4))
                        .dissolve(Quantity.of(0.3f))
                        .build()));
        middle.setPosition(0, 0, -5);
        far.setPosition(0, 0, -9);
        buffer.fillShapes(List.of(near, middle, far), (instance, emitter) -> instance.equals(middle));
        buffer.sort(0, 0, -1);
        assertThat(Playing.positions(buffer)).extracting(position -> position.z).containsExactly(0f, -9f, -5f, 0f);
        assertThat(buffer.spriteEmitterIndex(buffer.sprite(0))).isEqualTo(1);
        assertThat(List.of(buffer.standInFor(1), buffer.standInFor(2))).containsExactly(-1, 1);
        Playing.assertNear(field(1, ParticleBuffer.SHADING), 4, 0, 0.3, 1e-6);
    }

    @Test
    void aLightHasItsParticlesPlaceAndColour() {
        EffectInstance instance = Playing.start(Playing.lasting(1)
                .local(true)
                .color(Gradient.of(0xff0033))
                .direction(0, 1, 0, 0)
                .speed(Quantity.of(1))
                .light(Quantity.of(8).to(Quantity.of(0)), 3));
        instance.setPosition(1, 0, 0);
        instance.setScale(2);
        instance.seek(5);
        EffectLights lights = new EffectLights();
        lights.fill(List.of(instance, Playing.start(Playing.lasting(3))));
        assertThat(lights.count()).isEqualTo(1);
        Playing.assertNear(lights.position(0, new Vector3f()), 1, 10, 0, 1e-4);
        Playing.assertNear(lights.color(0, new Vector3f()), 1, 0, 0.2, 1e-6);
        assertThat(List.of(lights.intensity(0), lights.range(0))).containsExactly(4f, 6f);
    }

    private static Effect allShapes() {
        return Effect.of(
                trail().swing(Quantity.of(0).to(between(90, 200)))
                        .speed(Quantity.of(1))
                        .build(),
                EffectEmitter.builder("bolt")
                        .looping(true)
                        .rate(Quantity.of(5))
                        .geometry(ParticleGeometry.lightning(0.2f, 9, 7).withBranches(1))
                        .light(Quantity.of(1), 1)
                        .build(),
                EffectEmitter.builder("chip")
                        .looping(true)
                        .rate(Quantity.of(30))
                        .speed(between(1, 3))
                        .gravity(0, -9, 0)
                        .tumble(between(90, 400))
                        .geometry(ParticleGeometry.ring(0))
                        .impact(Impact.bounce(0.5f, 0.2f).with(ColliderShape.sphere(0.5f, 0.2f, 0, 0.3f)))
                        .build(),
                EffectEmitter.builder("mark")
                        .parent("chip", Trigger.COLLISION)
                        .burst(0, 1)
                        .geometry(ParticleGeometry.decal(1))
                        .build());
    }

    @Test
    void everyShapeHasTheSameBitsAtAnyFrameRate() {
        List<float[]> results = new ArrayList<>();
        for (int fps : new int[] {2, 30, 144}) {
            EffectInstance instance = new EffectInstance(allShapes(), 3);
            for (int frame = 0; frame < 3 * fps / 2; frame++) {
                instance.update(1.0 / fps);
            }
            ParticleBuffer fresh = new ParticleBuffer();
            fresh.fillShapes(List.of(instance), (each, emitter) -> false);
            results.add(Arrays.copyOf(fresh.data(), fresh.count() * fresh.stride()));
        }
        assertThat(results.get(0))
                .hasSizeGreaterThan(3000)
                .isEqualTo(results.get(1))
                .isEqualTo(results.get(2));
    }

    @Test
    void aWarmFrameOfEveryShapeAllocatesNothing() {
        EffectWorld world = new EffectWorld();
        world.setBudget(20);
        world.setColliders(List.of(ColliderShape.box(0, 1, 0, 1, 0.1f, 1)));
        world.start(allShapes(), 1, (position, rotation) -> position.set(0, 0.1f, 0));
        EffectLights lights = new EffectLights();
        EmitterFilter none = (instance, emitter) -> false;
        assertThat(Allocations.whenWarm(100, () -> {
                    world.update(1.0 / 60);
                    buffer.fillShapes(world.instances(), none);
                    lights.fill(world.instances());
                }))
                .isZero();
    }

    @Test
    void anAlignedRingFacesItsLaunchAndIsFramedAsItStands() {
        Effect effect = Effect.of(Playing.lasting(1)
                .local(true)
                .geometry(ParticleGeometry.ring(0.5f))
                .size(Quantity.of(4))
                .direction(0, 0, 1, 0)
                .aligned(true)
                .build());
        EffectInstance instance = new EffectInstance(effect, 1);
        instance.setRotation(new Quaternionf().rotationY((float) Math.PI / 2));
        Playing.assertNear(rotationAt(instance, 1).transform(new Vector3f(0, 1, 0)), 1, 0, 0, 1e-5);
        Playing.assertNear(new Vector3f(effect.measure().max()), 2, 2, 0, 0.5);
        Playing.assertNear(
                new Vector3f(Effect.builder()
                        .target(0, 0, 7)
                        .add(Playing.lasting(1)
                                .geometry(ParticleGeometry.beam())
                                .build())
                        .build()
                        .measure()
                        .max()),
                0,
                0,
                7,
                1e-5);
    }

    @Test
    void aShadedRibbonDissolvesEvenlyAlongItself() {
        EffectInstance instance = Playing.start(EffectEmitter.builder("ribbon")
                .rate(Quantity.of(4))
                .facing(Facing.RIBBON)
                .shading(ParticleShading.builder()
                        .dissolve(Quantity.of(1).times(Curve.RISE))
                        .build()));
        instance.seek(0.5);
        buffer.fillShapes(instance, 0);
        Playing.assertNear(field(1, ParticleBuffer.SHADING + 1), 0.5, 0.25, 0.5, 1e-5);
    }

    @Test
    void aTrailThatHasRunForLongKeepsOnlyItsLife() {
        EffectInstance instance = Playing.start(trail());
        for (int frame = 1; frame <= 600; frame++) {
            instance.setPosition(frame / 60f, 0, 0);
            instance.update(1.0 / 60);
        }
        buffer.fillShapes(instance, 0);
        assertThat(Playing.positions(buffer))
                .hasSizeGreaterThan(80)
                .allMatch(position -> position.x > 9.79f && position.x < 10.001f);
    }
}
