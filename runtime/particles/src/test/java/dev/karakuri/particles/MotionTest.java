package dev.karakuri.particles;

import static dev.karakuri.particles.Playing.assertNear;
import static dev.karakuri.particles.Playing.at;
import static dev.karakuri.particles.Playing.lasting;
import static dev.karakuri.particles.Playing.positions;
import static dev.karakuri.particles.Playing.read;
import static dev.karakuri.particles.Playing.start;
import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.particles.internal.math.CurlNoise;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MotionTest {
    private static EmitterBuilder thrown(float speed) {
        return lasting(1).direction(1, 0, 0, 0).speed(Quantity.of(speed));
    }

    private static Vector3f placeAt(double seconds, EmitterBuilder emitter) {
        return positions(at(seconds, emitter)).get(0);
    }

    /** A force of no strength changes only how the path is worked out. */
    private static void assertBothWays(double seconds, EmitterBuilder emitter, double x, double y, double z) {
        assertNear(placeAt(seconds, emitter), x, y, z, 2e-3);
        assertNear(placeAt(seconds, emitter.force(Force.attractor(Quantity.of(0)))), x, y, z, 2e-3);
    }

    @Test
    void gravityGivesAParabola() {
        assertBothWays(1.51, thrown(3).gravity(0, -10, 0), 4.53, -5 * 1.51 * 1.51, 0);
    }

    @Test
    void dragLeadsToTheWindsVelocityAndATerminalOne() {
        double coasted = (1 - Math.exp(-2 * 1.5)) / 2;
        assertBothWays(
                1.5,
                thrown(6).drag(2).wind(0, 0, 4).gravity(0, -10, 0),
                6 * coasted,
                -5 * (1.5 - coasted),
                4 * (1.5 - coasted));
    }

    @Test
    void speedAndDriftFollowTheirCurves() {
        assertBothWays(
                5,
                thrown(0)
                        .speed(Quantity.of(4).times(Curve.FALL))
                        .drift(Quantity.of(0), Quantity.of(2).times(Curve.RISE), Quantity.of(1)),
                15,
                2.5,
                5);
    }

    @Test
    void anEvenlyTurningHeadingDrawsACircle() {
        EmitterBuilder turning = lasting(1)
                .speed(Quantity.of((float) Math.PI))
                .heading(Quantity.of(0).to(Quantity.of(360)));
        assertNear(placeAt(5, turning), 0, 10, 0, 0.01);
        assertThat(at(2.5, turning.aligned(true)).angle(0)).isCloseTo((float) Math.PI / 2, within(1e-3f));
    }

    @Test
    void anOrbitTurnsAndShrinks() {
        assertBothWays(
                5, lasting(1).orbit(Quantity.of(4).to(Quantity.of(0)), Quantity.of(45), Quantity.of(9)), 0, 2, 0);
    }

    @Test
    void anAttractorPullsAndAVortexTurnsAnticlockwise() {
        assertNear(placeAt(1, lasting(1).force(Force.attractor(Quantity.of(2)).at(0, 0, 50))), 0, 0, 1, 1e-3);
        assertNear(
                placeAt(
                        1,
                        lasting(1)
                                .force(Force.attractor(Quantity.of(2))
                                        .at(0, 0, 50)
                                        .within(10))),
                0,
                0,
                0,
                0);
        assertNear(
                placeAt(
                        1,
                        lasting(1).force(Force.vortex(Quantity.of(2), 0, 0, 5).at(-500, 0, 0))),
                0,
                1,
                0,
                0.01);
    }

    @Test
    void anOrbitRoundAnAttractorKeepsItsRadius() {
        EmitterBuilder moon =
                thrown(2).offset(Quantity.of(0), Quantity.of(1), Quantity.of(0)).force(Force.attractor(Quantity.of(4)));
        assertThat(placeAt(9.9, moon).length()).isCloseTo(1, within(0.002f));
    }

    @Test
    void curlNoiseHasUnitSpeedAndNoSourcesOrSinks() {
        Random random = new Random(1);
        double squares = 0;
        double divergence = 0;
        for (int i = 0; i < 4000; i++) {
            Vector3f point = new Vector3f(random.nextInt(40) - 20, random.nextInt(40) - 20, random.nextInt(40) - 20)
                    .add(
                            random.nextFloat(0.02f, 0.98f),
                            random.nextFloat(0.02f, 0.98f),
                            random.nextFloat(0.02f, 0.98f));
            squares += flow(point).lengthSquared();
            float outflow = 0;
            for (int axis = 0; axis < 3; axis++) {
                for (int side = -1; side <= 1; side += 2) {
                    Vector3f near = new Vector3f(point).setComponent(axis, point.get(axis) + side / 128f);
                    outflow += side * 64 * flow(near).get(axis);
                }
            }
            divergence = Math.max(divergence, Math.abs(outflow));
        }
        assertThat(Math.sqrt(squares / 4000)).isCloseTo(1, within(0.1));
        assertThat(divergence).isLessThan(0.01);
    }

    @Test
    void aBounceKeepsItsShareOfTheHeightAndComesToRest() {
        EffectInstance instance = start(
                thrown(1)
                        .offset(Quantity.of(0), Quantity.of(5), Quantity.of(0))
                        .gravity(0, -10, 0)
                        .impact(Impact.bounce(0.5f, 0.2f)),
                lasting(1).parent("test", Trigger.COLLISION).capacity(500));
        instance.seek(1.51);
        assertNear(positions(read(instance, 0)).get(0), 1.4, 1.25, 0, 0.06);
        instance.seek(5);
        Vector3f resting = positions(read(instance, 0)).get(0);
        int impacts = instance.count(1);
        instance.seek(9);
        assertNear(positions(read(instance, 0)).get(0), resting.x, 0, 0, 1e-4);
        assertThat(instance.count(1)).isEqualTo(impacts).isBetween(3, 8);
    }

    @Test
    void particlesNeverSinkIntoHills() {
        Ground hills = (x, z) -> (float) (Math.sin(x) * Math.cos(z) * 0.5 - 1);
        EffectInstance instance =
                start(lasting(200).speed(between(0, 5)).gravity(0, -10, 0).impact(Impact.bounce(0.6f, 0.05f)));
        instance.setGround(hills);
        for (int frame = 0; frame < 400; frame++) {
            instance.update(1.0 / 97);
            assertThat(positions(read(instance, 0)).stream()
                            .mapToDouble(at -> at.y - hills.heightAt(at.x, at.z))
                            .min()
                            .orElseThrow())
                    .isGreaterThan(-0.005);
        }
    }

    @Test
    void aPlaneReflectsWhateverItsTilt() {
        assertNear(
                placeAt(4, thrown(1).impact(Impact.bounce(1, 0).onPlane(-1, 1, 0, (float) -Math.sqrt(2)))),
                2,
                2,
                0,
                0.02);
    }

    @Test
    void localParticlesFollowTheInstanceAndOthersKeepItsVelocity() {
        EffectInstance instance = start(
                thrown(1).local(true),
                thrown(1),
                lasting(1).delay(Quantity.of(0.5f)).inheritVelocity(0.5f));
        instance.setScale(2);
        instance.setRotation(new Quaternionf().rotateZ((float) Math.PI / 2));
        instance.setPosition(0, 0, 0);
        instance.setPosition(0, 0, 8);
        instance.update(1);
        assertNear(positions(read(instance, 0)).get(0), 0, 2, 8, 1e-4);
        assertNear(positions(read(instance, 1)).get(0), 0, 2, 0, 1e-4);
        assertNear(positions(read(instance, 2)).get(0), 0, 0, 6, 1e-4);
        assertThat(read(instance, 1).width(0)).isEqualTo(2);
    }

    @Test
    void aTurnIsSpreadAcrossItsUpdate() {
        EffectInstance instance =
                start(lasting(1).delay(Quantity.of(0.5f)).offset(Quantity.of(1), Quantity.of(0), Quantity.of(0)));
        instance.setRotation(new Quaternionf());
        instance.setRotation(new Quaternionf().rotateZ((float) Math.PI / 2));
        instance.update(1);
        assertNear(positions(read(instance, 0)).get(0), Math.sqrt(0.5), Math.sqrt(0.5), 0, 1e-4);
    }

    @Test
    void shapesAreFilledEvenly() {
        assertFilled(
                Spawn.sphere(1, 2),
                at -> at.length() > 0.999 && at.length() < 2.001,
                at -> at.length() < Math.cbrt(4.5));
        assertFilled(
                Spawn.box(2, 4, 6),
                at -> Math.abs(at.x) <= 1 && Math.abs(at.y) <= 2 && Math.abs(at.z) <= 3,
                at -> Math.abs(at.z) < 1.5);
        assertFilled(
                Spawn.ring(0, 2).arc(0, 180),
                at -> at.y == 0 && at.z < 1e-4 && at.length() < 2.001,
                at -> at.length() < Math.sqrt(2));
        assertFilled(Spawn.circle(2, 2), at -> at.z == 0 && Math.abs(at.length() - 2) < 1e-4, at -> at.x > at.y);
        assertFilled(Spawn.line(2, 2, 0), at -> at.x == at.y && at.x >= 0 && at.x <= 2, at -> at.x < 1);
        assertFilled(Spawn.cone(1, 30), at -> at.y == 0 && at.length() < 1.001, at -> at.length() < Math.sqrt(0.5));
        assertFilled(
                Spawn.custom((u, v, w, position, direction) -> position.set(u, v, w + 7)),
                at -> at.z >= 7,
                at -> at.x < at.z - 7);
    }

    private static void assertFilled(Spawn spawn, Predicate<Vector3f> inside, Predicate<Vector3f> half) {
        List<Vector3f> positions = positions(at(0, lasting(4000).spawn(spawn)));
        assertThat(positions).allMatch(inside);
        assertThat(positions.stream().filter(half).count())
                .as("%s", spawn.kind())
                .isBetween(1880L, 2120L);
    }

    @Test
    void flightStaysWithinItsCone() {
        List<Vector3f> aimed =
                positions(at(1, lasting(500).direction(0, 0, -3, 20).speed(Quantity.of(1))));
        assertThat(aimed.stream()
                        .mapToDouble(at -> Math.toDegrees(at.angle(new Vector3f(0, 0, -1))))
                        .max()
                        .orElseThrow())
                .isBetween(19.5, 20.01);
        List<Vector3f> coned =
                positions(at(1, lasting(500).spawn(Spawn.cone(0, 60)).speed(Quantity.of(1))));
        assertThat(coned.stream().mapToDouble(at -> at.y).min().orElseThrow()).isBetween(0.499, 0.51);
    }

    @Test
    void anInstanceMayHaveAShapeOfItsOwn() {
        EffectInstance instance = start(lasting(1).speed(Quantity.of(2)));
        instance.setSpawn(0, (u, v, w, position, direction) -> position.set(3, 0, 0));
        instance.update(1);
        assertNear(positions(read(instance, 0)).get(0), 3, 2, 0, 1e-5);
    }

    private static Vector3f flow(Vector3f point) {
        float[] flow = new float[3];
        CurlNoise.add(9, point.x, point.y, point.z, 1, 0, flow);
        return new Vector3f(flow);
    }

    @Test
    void aLocalStreakTurnsWithItsInstanceAndFollowsItsOrbit() {
        EffectInstance instance = Playing.start(Playing.lasting(1)
                .local(true)
                .orbit(Quantity.of(2), Quantity.of(0), Quantity.of(90))
                .facing(Facing.STRETCHED)
                .stretch(0.1f));
        instance.setRotation(new Quaternionf().rotationY((float) Math.PI / 2));
        instance.seek(1);
        ParticleBuffer buffer = Playing.read(instance, 0);
        Playing.assertNear(buffer.position(0, new Vector3f()), 0, 2, 0, 1e-4);
        Playing.assertNear(Playing.field(buffer, 0, ParticleBuffer.AXIS), 0, 0, -0.1 * Math.PI, 1e-4);
    }

    @Test
    void anAlignedParticleTurnsWithItsHeading() {
        assertThat(Playing.at(5, Playing.lasting(1).aligned(true).direction(0, 1, 0, 0))
                        .angle(0))
                .isCloseTo((float) Math.PI / 2, within(1e-5f));
        assertThat(Playing.at(
                                5,
                                Playing.lasting(1)
                                        .aligned(true)
                                        .heading(Quantity.of(0).to(Quantity.of(90))))
                        .angle(0))
                .isCloseTo((float) Math.PI / 4, within(1e-5f));
    }

    @Test
    void aWorldsGroundReachesThoseAlreadyPlayingAndNaNIsAHole() {
        EffectWorld world = new EffectWorld();
        Effect stone = Effect.of(Playing.lasting(1)
                .gravity(0, -10, 0)
                .impact(Impact.bounce(0, 0))
                .build());
        long onLedge = world.start(stone, 1, -1, 3, 0);
        long overHole = world.start(stone, 1, 1, 3, 0);
        world.setGround((x, z) -> x < 0 ? 2 : Double.NaN);
        world.update(1);
        Playing.assertNear(
                Playing.positions(Playing.read(world.instance(onLedge), 0)).get(0), -1, 2, 0, 1e-3);
        Playing.assertNear(
                Playing.positions(Playing.read(world.instance(overHole), 0)).get(0), 1, -2, 0, 1e-3);
    }
}
