package dev.karakuri.physics;

import static dev.karakuri.physics.Ponytail.HEAD;
import static dev.karakuri.physics.Ponytail.TIP;
import static dev.karakuri.physics.Ponytail.dance;
import static dev.karakuri.physics.Ponytail.model;
import static dev.karakuri.physics.Ponytail.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Obstacle;
import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.PhysicsStep;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SpringChain;
import dev.karakuri.animation.SpringSettings;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.testkit.Allocations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What both engines promise: the ground, obstacles, and a quick start. The hair is 64 cm long, from 1.28 m up. */
class SurroundingsTest {
    static List<PhysicsEngine> engines() {
        return List.of(BulletPhysics.engine(), SpringPhysics.engine());
    }

    @ParameterizedTest
    @MethodSource("engines")
    void hairLiesOnEachKindOfObstacleUntilItIsTakenAway(PhysicsEngine engine) {
        Quaternionf alongZ = new Quaternionf().rotationX((float) Math.PI / 2);
        for (Obstacle obstacle : List.of(
                Obstacle.box(4, 4, 1).setRotation(alongZ).setPosition(100, 0.6, 7),
                Obstacle.sphere(10).setPosition(100, -8.9, 7),
                Obstacle.capsule(10, 30).setRotation(alongZ).setPosition(100, -8.9, 20))) {
            try (Puppet puppet = puppet(engine)) {
                puppet.root().teleport(100, 0, 7).setYaw(1);
                puppet.addObstacle(obstacle);
                puppet.seek(0);
                puppet.fastForward(5);
                assertThat(tip(puppet).y).isBetween(1.09f, 1.2f);
                assertThat(puppet.removeObstacle(obstacle)).isTrue();
                puppet.fastForward(3);
                assertThat(tip(puppet).y).isLessThan(0.8f);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aMovingObstaclePushesRestingHairAsideAndLetsItFall(PhysicsEngine engine) {
        Obstacle wall = Obstacle.box(2, 0.5f, 1).setPosition(0, 0.8, -1);
        try (Puppet puppet = puppet(engine)) {
            puppet.addObstacle(wall);
            puppet.fastForward(6);
            for (int frame = 1; frame <= 60; frame++) {
                wall.setPosition(0, 0.8, -1 + frame / 90.0);
                puppet.update(1 / 60.0);
                assertThat(tip(puppet).z).isGreaterThan(-0.52f + frame / 90f);
            }
            puppet.fastForward(6);
            wall.setPosition(0, 0.8, -50);
            puppet.update(1 / 120.0);
            puppet.fastForward(4);
            assertThat(tip(puppet).z).isCloseTo(0, within(0.05f));
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void hairLiesOnTheSlopeThatTheCharacterCrouchesOn(PhysicsEngine engine) {
        for (double slope : new double[] {0.5, 0, -0.5}) {
            try (Puppet puppet = puppet(engine)) {
                puppet.setGround((x, z) -> 3 + slope * x);
                Motion.Builder crouch = Motion.builder();
                crouch.bone("頭")
                        .key(0, new Vector3f(), new Quaternionf())
                        .key(1, new Vector3f(0, -14, 0), new Quaternionf());
                puppet.play(crouch.build());
                puppet.seek(1);
                puppet.fastForward(2);
                double lowest = IntStream.rangeClosed(HEAD, TIP)
                        .mapToObj(bone -> puppet.bone(bone).position(new Vector3f()))
                        .mapToDouble(at -> at.y - 3 - slope * at.x)
                        .min()
                        .orElseThrow();
                assertThat(lowest).as("on a slope of %s", slope).isBetween(-0.01, 0.08);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aWarmUpdateAmongObstaclesAllocatesNothing(PhysicsEngine engine) {
        Obstacle ball = Obstacle.sphere(0.3f);
        try (Puppet puppet = puppet(engine)) {
            puppet.addObstacle(ball);
            puppet.setGround((x, z) -> 0.1 * x);
            puppet.play(dance());
            assertThat(Allocations.whenWarm(100, () -> {
                        ball.setPosition(0.1, 0.7, puppet.time() % 1 - 0.5);
                        puppet.update(1 / 60.0);
                    }))
                    .isZero();
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void theFirstPuppetOfAModelAndEveryLaterOneMoveAlike(PhysicsEngine engine) {
        CharacterModel model = model().build();
        List<Vector3f> tips = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            try (Puppet puppet = Puppet.of(model)) {
                puppet.setPhysics(engine);
                puppet.play(dance()).seek(2.1);
                puppet.setWind(2, 0, 0);
                assertThat(position(puppet, TIP).y).as("it starts fallen").isLessThan(11);
                puppet.fastForward(2);
                tips.add(position(puppet, TIP));
            }
        }
        assertThat(tips.get(1)).isEqualTo(tips.get(0));
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aPuppetThatStartsUpsideDownIsSettledInItsPose(PhysicsEngine engine) {
        try (Puppet puppet = puppet(engine)) {
            Motion.Builder handstand = Motion.builder();
            handstand.bone("頭").key(0, new Vector3f(), new Quaternionf().rotationX(3));
            puppet.play(handstand.build());
            assertThat(position(puppet, TIP).y).isLessThan(position(puppet, HEAD).y);
        }
    }

    @Test
    void aModelIsSettledOnceForAllItsPuppets() {
        int[] ticks = {0};
        PhysicsEngine counting = model -> step -> ticks[0] += step.action() == PhysicsStep.Action.ADVANCE ? 1 : 0;
        CharacterModel model = model().build();
        List<Integer> costs = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            ticks[0] = 0;
            Puppet puppet = Puppet.of(model);
            puppet.setPhysics(counting);
            puppet.play(dance()).seek(i);
            puppet.update(0);
            costs.add(ticks[0]);
            puppet.setPhysics(SpringPhysics.engine());
            puppet.update(0);
        }
        assertThat(costs).containsExactly(120, 0, 0);
    }

    @Test
    void springsHangFromBulletsBodies() {
        SpringSettings limp = SpringSettings.builder()
                .stiffness(0)
                .gravity(1)
                .gravityDirection(0, 0, 1)
                .build();
        CharacterModel model = model().springChain(SpringChain.builder("bow")
                        .joint(TIP, new Vector3f(0.1f, 0, 0), limp)
                        .build())
                .build();
        try (Puppet puppet = Ponytail.simulated(model)) {
            puppet.fastForward(3);
            assertThat(position(puppet, TIP).y).isLessThan(10);
            assertThat(puppet.bone(TIP).rotation(new Quaternionf()).transform(new Vector3f(1, 0, 0)).z)
                    .isGreaterThan(0.99f);
        }
    }

    private static Puppet puppet(PhysicsEngine engine) {
        Puppet puppet = Puppet.of(model().build());
        puppet.setPhysics(engine);
        return puppet;
    }

    private static Vector3f tip(Puppet puppet) {
        return puppet.bone(TIP).position(new Vector3f());
    }
}
