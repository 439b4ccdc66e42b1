package dev.karakuri.physics;

import static dev.karakuri.physics.Ponytail.HANGING;
import static dev.karakuri.physics.Ponytail.HEAD;
import static dev.karakuri.physics.Ponytail.TIP;
import static dev.karakuri.physics.Ponytail.dance;
import static dev.karakuri.physics.Ponytail.model;
import static dev.karakuri.physics.Ponytail.position;
import static dev.karakuri.physics.Ponytail.settled;
import static dev.karakuri.physics.Ponytail.simulated;
import static dev.karakuri.physics.Ponytail.stretch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.PhysicsStep;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.spring.SpringPhysics;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTest {
    private static final double FRAME = 1 / 60.0;

    @Test
    void theSameDanceGivesTheSameBitsAtEveryFrameRate() {
        List<Vector3f> expected = tipEachSecond(30);
        for (int fps : new int[] {7, 24, 60, 144}) {
            assertThat(tipEachSecond(fps)).as("at %d fps", fps).isEqualTo(expected);
        }
        assertThat(expected).doesNotHaveDuplicates();
    }

    /** Bullet's native code rounds differently from one platform to the next. */
    @Test
    @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
    void aRunOnBulletKeepsItsBits() {
        assertThat(hashOfRun(BulletPhysics.engine())).isEqualTo(928344726);
    }

    @Test
    void aRunOnSpringsKeepsItsBits() {
        assertThat(hashOfRun(SpringPhysics.engine())).isEqualTo(1404356438);
    }

    /** A dance in the wind, with hair that brushes a box and a capsule. */
    private static int hashOfRun(PhysicsEngine engine) {
        CharacterModel.Builder model = model();
        for (RigidBody.Form form : List.of(RigidBody.Form.BOX, RigidBody.Form.CAPSULE)) {
            model.rigidBody(RigidBody.builder("body")
                    .bone(0)
                    .form(form)
                    .size(1, 2, 1)
                    .position(0, 11, form == RigidBody.Form.BOX ? 1 : -2)
                    .group(15)
                    .build());
        }
        List<Vector3f> tips = new ArrayList<>();
        try (Puppet puppet = Puppet.of(model.build())) {
            puppet.setPhysics(engine);
            puppet.play(dance());
            puppet.setWind(1, 0, 1);
            for (int frame = 0; frame < 180; frame++) {
                puppet.update(FRAME);
                tips.add(position(puppet, TIP));
            }
        }
        return tips.hashCode();
    }

    @Test
    void hairMovesSmoothlyBetweenTicks() {
        try (Puppet puppet = settled(model())) {
            puppet.blast(-1, 0.8, 0, 3, 5);
            puppet.update(0.05);
            for (int frame = 0; frame < 40; frame++) {
                Vector3f before = position(puppet, TIP);
                puppet.update(1 / 1000.0);
                assertThat(position(puppet, TIP).distance(before)).isBetween(0.001f, 0.06f);
            }
        }
    }

    @Test
    void aSeekForgetsThePastAndLeavesHairInShape() {
        try (Puppet fresh = simulated(model().build());
                Puppet used = settled(model())) {
            for (Puppet puppet : List.of(fresh, used)) {
                puppet.play(dance());
                puppet.seek(30);
                puppet.root().setPosition(0.2, 0, 0);
                assertThat(position(puppet, TIP).y).isLessThan(10);
                assertStaysInShape(puppet);
            }
            assertThat(position(used, TIP)).isEqualTo(position(fresh, TIP));
        }
    }

    @Test
    void aTeleportOfTheRootLeavesHairAsItWas() {
        try (Puppet puppet = settled(model())) {
            puppet.root().setPosition(8, 0, 0);
            assertStaysStill(puppet);
            puppet.root().teleport(8.2, 0, 0).setYaw(2);
            assertStaysStill(puppet);
            puppet.root().teleport(1e9, -500, 1e9);
            assertStaysStill(puppet);
        }
    }

    @ParameterizedTest
    @CsvSource({"100, 0", "10, 0", "100, 180", "0, 180"})
    void hairStaysInShapeThroughAJumpInTheMotionAndAtTheEndOfItsLoop(float distance, float degrees) {
        Motion.Builder jump = Motion.builder();
        Vector3f away = new Vector3f(distance, 0, 0);
        Quaternionf turned = new Quaternionf().rotationY((float) Math.toRadians(degrees));
        jump.bone("センター")
                .key(5, new Vector3f(), new Quaternionf())
                .key(6, away, turned)
                .key(20, away, turned);
        try (Puppet puppet = settled(model())) {
            puppet.play(jump.build()).setLooping(true);
            assertStaysInShape(puppet);
        }
    }

    @Test
    void aHitchSimulatesAQuarterOfASecondAndLeavesHairInShape() {
        int[] ticks = {0};
        try (Puppet puppet = Puppet.of(model().build())) {
            puppet.setPhysics(model -> step -> ticks[0]++);
            puppet.update(0);
            ticks[0] = 0;
            puppet.update(2);
            assertThat(ticks[0]).isEqualTo(PhysicsStep.TICKS_PER_SECOND / 4);
            puppet.fastForward(2);
            assertThat(ticks[0]).isEqualTo(9 * PhysicsStep.TICKS_PER_SECOND / 4);

            puppet.setPhysics(BulletPhysics.engine());
            puppet.play(dance());
            puppet.update(2.1);
            assertStaysInShape(puppet);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.3", "1, 3", "3, 9", "1, 25"})
    void runningTrailsHairBehindAtAnyScaleAndHoweverFar(float scale, double metresPerSecond) {
        try (Puppet puppet = settled(model())) {
            puppet.root().setScale(scale);
            for (int frame = 1; frame <= 1200; frame++) {
                puppet.root().setPosition(0, 0, frame * FRAME * metresPerSecond);
                puppet.update(FRAME);
                assertThat(stretch(puppet)).isLessThan(1);
                if (frame > 300) {
                    assertThat(position(puppet, TIP).z).isBetween(3f, 8.5f);
                }
            }
        }
    }

    @Test
    void windAndABlastPushHairTheirWayInTheWorld() {
        try (Puppet puppet = settled(model())) {
            puppet.root().teleport(50, 0, 0).setYaw(1);
            puppet.update(FRAME);
            Vector3f calm = puppet.bone(TIP).position(new Vector3f());
            puppet.blast(60, 1, 0, 8, 5);
            assertStaysStill(puppet);
            puppet.blast(calm.x, 1, calm.z + 1, 5, 5);
            puppet.update(0.1);
            assertThat(puppet.bone(TIP).position(new Vector3f()).z - calm.z).isLessThan(-0.15f);
            assertStaysInShape(puppet);
            puppet.setWind(-5, 0, 0);
            puppet.fastForward(4);
            assertThat(puppet.bone(TIP).position(new Vector3f()).x - calm.x).isLessThan(-0.15f);
        }
    }

    @Test
    void hairHangsDownTheWorldWhenTheRootLeans() {
        try (Puppet puppet = simulated(model().build())) {
            puppet.root().setRotation(new Quaternionf().rotationZ(-0.6f));
            puppet.fastForward(8);
            Vector3f hair = puppet.bone(TIP)
                    .position(new Vector3f())
                    .sub(puppet.bone(HEAD + 1).position(new Vector3f()));
            assertThat(hair.angle(new Vector3f(0, -1, 0))).isLessThan(0.05f);
        }
    }

    private static void assertStaysInShape(Puppet puppet) {
        for (int frame = 0; frame < 120; frame++) {
            assertThat(stretch(puppet)).as("stretch at frame %d", frame).isLessThan(1);
            puppet.update(FRAME);
        }
    }

    private static void assertStaysStill(Puppet puppet) {
        for (int frame = 0; frame < 20; frame++) {
            puppet.update(FRAME);
            assertThat(position(puppet, TIP).distance(HANGING)).isLessThan(0.3f);
        }
    }

    private static List<Vector3f> tipEachSecond(int fps) {
        List<Vector3f> tips = new ArrayList<>();
        try (Puppet puppet = simulated(model().build())) {
            puppet.play(dance());
            puppet.setWind(1, 0, 1);
            for (int frame = 1; frame <= 6 * fps; frame++) {
                puppet.update(1.0 / fps);
                if (frame % fps == 0) {
                    tips.add(position(puppet, TIP));
                }
            }
        }
        return tips;
    }
}
