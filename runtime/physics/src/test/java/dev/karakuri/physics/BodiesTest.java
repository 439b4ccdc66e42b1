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
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodiesTest {
    @Test
    void hairOnAnIdleModelStartsFallenAndComesToRest() {
        try (Puppet puppet = simulated(model().build())) {
            assertThat(position(puppet, TIP).y).isLessThan(10);
            puppet.fastForward(8);
            Vector3f tip = position(puppet, TIP);
            puppet.update(1 / 30.0);
            assertThat(position(puppet, TIP).distance(tip)).isLessThan(0.01f);
            assertThat(tip.distance(HANGING)).isLessThan(0.3f);
            Vector3f body = puppet.rigidBodyToModel(4, new Matrix4f()).getTranslation(new Vector3f());
            assertThat(body.distance(tip)).isCloseTo(1, within(1e-3f));
            puppet.setPhysics(null);
            assertThat(position(puppet, TIP)).isEqualTo(new Vector3f(9, 16, 0));
        }
    }

    @Test
    void springsHoldHairUp() {
        try (Puppet puppet = settled(model(RigidBody.Mode.DRIVES_BONE, 2000))) {
            assertThat(position(puppet, TIP).x).isGreaterThan(3);
        }
    }

    @Test
    void aBodyThatOnlyTurnsItsBoneNeverStretchesIt() {
        try (Puppet puppet = simulated(model(RigidBody.Mode.TURNS_BONE, 0).build())) {
            puppet.play(dance());
            for (int frame = 0; frame < 100; frame++) {
                puppet.update(1 / 50.0);
                assertThat(stretch(puppet)).isLessThan(1e-4f);
            }
            assertThat(position(puppet, TIP).y).isLessThan(14);
        }
    }

    @Test
    void onlyABonePosedAfterPhysicsAppendsASimulatedOne() {
        CharacterModel.Builder model = model().bone(
                        Bone.builder("before").append(HEAD + 1, 1, true, false).build())
                .bone(Bone.builder("after")
                        .afterPhysics(true)
                        .append(HEAD + 1, 1, true, false)
                        .build());
        try (Puppet puppet = settled(model)) {
            assertThat(puppet.bone("before").modelRotation(new Quaternionf()).angle())
                    .isZero();
            assertThat(puppet.bone("after").modelRotation(new Quaternionf()).angle())
                    .isCloseTo((float) Math.PI / 2, within(0.05f));
        }
    }

    @ParameterizedTest
    @CsvSource({"SPHERE, 1", "BOX, 0.5", "CAPSULE, 1.25"})
    void eachShapeRestsOnTheFloorAtItsOwnHeight(RigidBody.Form form, float height) {
        try (Puppet puppet = settled(dropped(falling().form(form).size(1, 0.5f, 2)))) {
            assertThat(position(puppet, 0).y).isCloseTo(height, within(0.05f));
        }
    }

    @ParameterizedTest
    @CsvSource({"0x8000, 0x0008, 5", "0x7FFF, 0x0008, 1", "0x8000, 0xFFF7, 1"})
    void bodiesCollideOnlyIfEachNamesTheOthersGroup(String ballMask, String tableMask, float height) {
        CharacterModel.Builder model = dropped(falling().group(3).collidesWith(Integer.decode(ballMask)))
                .rigidBody(RigidBody.builder("table")
                        .form(RigidBody.Form.BOX)
                        .size(5, 2, 5)
                        .position(0, 2, 0)
                        .group(15)
                        .collidesWith(Integer.decode(tableMask))
                        .build());
        try (Puppet puppet = settled(model)) {
            assertThat(position(puppet, 0).y).isCloseTo(height, within(0.05f));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 8", "-2, 0, 6", "1, -1, 1"})
    void equalLimitsLockAnAxisAndReversedOnesFreeIt(float lower, float upper, float height) {
        CharacterModel.Builder model = dropped(falling())
                .rigidBody(RigidBody.builder("hook").position(0, 20, 0).build())
                .joint(SpringJoint.builder("rope", 1, 0)
                        .position(0, 8, 0)
                        .linearLower(0, lower, 0)
                        .linearUpper(0, upper, 0)
                        .build());
        try (Puppet puppet = settled(model)) {
            assertThat(position(puppet, 0).y).isCloseTo(height, within(0.05f));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 0", "1, 0, 0", "1e-30, 1, 1e30", "1e30, 1e20, 1", "1, 1, -1e6"})
    void absurdBodiesLeaveThePoseFinite(float mass, float size, float stiffness) {
        CharacterModel.Builder model = dropped(falling().mass(mass).size(size, size, size))
                .rigidBody(RigidBody.builder("hook").position(3, 9, 0).build())
                .joint(SpringJoint.builder("spring", 1, 0)
                        .linearLower(1, 1, 1)
                        .linearStiffness(stiffness, stiffness, stiffness)
                        .build());
        try (Puppet puppet = settled(model)) {
            assertThat(position(puppet, 0).isFinite()).isTrue();
        }
    }

    private static RigidBody.Builder falling() {
        return RigidBody.builder("ball")
                .bone(0)
                .mode(RigidBody.Mode.DRIVES_BONE)
                .position(0, 8, 0);
    }

    private static CharacterModel.Builder dropped(RigidBody.Builder body) {
        return CharacterModel.builder()
                .bone(Bone.builder("ball").position(0, 8, 0).build())
                .rigidBody(body.build());
    }
}
