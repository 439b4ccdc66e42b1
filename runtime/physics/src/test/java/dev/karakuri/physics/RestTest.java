package dev.karakuri.physics;

import static dev.karakuri.physics.Ponytail.HANGING;
import static dev.karakuri.physics.Ponytail.HEAD;
import static dev.karakuri.physics.Ponytail.TIP;
import static dev.karakuri.physics.Ponytail.model;
import static dev.karakuri.physics.Ponytail.position;
import static dev.karakuri.physics.Ponytail.settled;
import static dev.karakuri.physics.Ponytail.simulated;
import static dev.karakuri.physics.Ponytail.stretch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import java.util.function.IntToDoubleFunction;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Chains hold together, come to rest, wake, and give way to keys. */
class RestTest {
    @ParameterizedTest
    @CsvSource({"0, 1", "0.01, 1", "0.05, 1", "0.1, 1", "0, 0.3", "0.05, 0.1", "0.1, 0.5", "0, 3", "0.1, 3"})
    void aChainOfTinyBodiesHolds(float radius, float length) {
        try (Puppet puppet = simulated(chain(5, radius, length, 1.4f, link -> 1).build())) {
            puppet.play(Ponytail.dance());
            assertThat(widestGap(puppet, 5, length)).isLessThan(1);
        }
    }

    @Test
    void aJointThatPartsIsPutBack() {
        try (Puppet puppet =
                simulated(chain(3, 0.3f, 1, 1.4f, link -> link == 2 ? 1e5 : 1).build())) {
            assertThat(widestGap(puppet, 3, 1)).isLessThan(4);
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 0.07", "20, 0.02", "6, 0"})
    void aStiffChainFallsStillWhileAnotherPartMoves(int links, float limit) {
        CharacterModel.Builder model = chain(links, 0.3f, 1, limit, link -> 1)
                .bone(Bone.builder("arm").position(-9, 30, 0).build())
                .rigidBody(RigidBody.builder("arm")
                        .bone(links + 1)
                        .position(-9, 30, 0)
                        .build());
        try (Puppet puppet = simulated(model.build())) {
            puppet.play(slide("arm", new Vector3f(0, 9, 0), 0, 400));
            puppet.fastForward(9);
            Vector3f tip = position(puppet, links);
            for (int frame = 0; frame < 30; frame++) {
                puppet.update(1 / 30.0);
                assertThat(position(puppet, links)).isEqualTo(tip);
            }
        }
    }

    @Test
    void sleepingHairWakesWhenItsHeadMoves() {
        try (Puppet puppet = settled(model())) {
            puppet.play(slide("頭", new Vector3f(0, 0, 0.3f), 0, 300));
            puppet.fastForward(10);
            assertThat(position(puppet, TIP).distance(new Vector3f(0, 0, 0.3f).add(HANGING)))
                    .isLessThan(0.3f);
            puppet.play(slide("頭", new Vector3f(0, 0, 6), 0, 10));
            puppet.update(0.15);
            assertThat(position(puppet, HEAD).z - position(puppet, TIP).z).isGreaterThan(1);
        }
    }

    @Test
    void sleepingHairWakesWhenAHandPushesIt() {
        CharacterModel.Builder model = model().bone(
                        Bone.builder("hand").position(1, 9, -4).build())
                .rigidBody(RigidBody.builder("hand")
                        .bone(TIP + 1)
                        .form(RigidBody.Form.BOX)
                        .size(3, 1, 1)
                        .position(1, 9, -4)
                        .group(15)
                        .build());
        try (Puppet puppet = settled(model)) {
            puppet.play(slide("hand", new Vector3f(0, 0, 5), 0, 30));
            puppet.fastForward(8);
            assertThat(position(puppet, TIP).z).isGreaterThan(2);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 4", "0, 2", "2, 4"})
    void bonesFollowTheirKeysWhileTheirPhysicsIsOff(int first, int end) {
        Quaternionf raised = new Quaternionf().rotationZ(0.2f);
        Motion.Builder motion = Motion.builder();
        for (int link = first; link < end; link++) {
            motion.bone("hair" + link).key(0, new Vector3f(), raised);
            motion.physics("hair" + link).key(0, true).key(30, false).key(150, true);
        }
        try (Puppet puppet = simulated(model().build())) {
            puppet.play(motion.build());
            for (int frame = 1; frame < 300; frame++) {
                puppet.update(1 / 30.0);
                assertThat(stretch(puppet)).isLessThan(1);
                for (int link = 0; link < Ponytail.LINKS; link++) {
                    Quaternionf local = puppet.bone(HEAD + link)
                            .modelRotation(new Quaternionf())
                            .conjugate()
                            .mul(puppet.bone(HEAD + 1 + link).modelRotation(new Quaternionf()));
                    if (frame >= 30 && frame < 150) {
                        assertThat(local.equals(raised, 1e-5f)).isEqualTo(link >= first && link < end);
                    }
                }
                if (frame == 140 && end < Ponytail.LINKS) {
                    Vector3f loose = position(puppet, TIP).sub(position(puppet, HEAD + 1 + end));
                    assertThat(loose.y).as("the rest hangs from the keyed part").isLessThan(-3.5f);
                }
            }
            assertThat(position(puppet, TIP).distance(HANGING)).isLessThan(0.5f);
        }
    }

    private static float widestGap(Puppet puppet, int links, float length) {
        float widest = 0;
        for (int frame = 0; frame < 120; frame++) {
            puppet.update(1 / 30.0);
            for (int bone = 1; bone < links; bone++) {
                widest = Math.max(widest, position(puppet, bone).distance(position(puppet, bone + 1)) - length);
            }
        }
        return widest;
    }

    private static Motion slide(String bone, Vector3f offset, int from, int to) {
        Motion.Builder motion = Motion.builder();
        motion.bone(bone).key(from, new Vector3f(), new Quaternionf()).key(to, offset, new Quaternionf());
        return motion.build();
    }

    /** Spheres in a row along X, which collide with nothing. */
    private static CharacterModel.Builder chain(
            int links, float radius, float length, float limit, IntToDoubleFunction mass) {
        CharacterModel.Builder model = CharacterModel.builder()
                .bone(Bone.builder("センター").position(0, 30, 0).build())
                .rigidBody(RigidBody.builder("head")
                        .bone(0)
                        .position(0, 30, 0)
                        .collidesWith(0)
                        .build());
        for (int link = 0; link < links; link++) {
            model.bone(Bone.builder("hair" + link)
                            .parent(link)
                            .position(link * length, 30, 0)
                            .build())
                    .rigidBody(RigidBody.builder("hair" + link)
                            .bone(link + 1)
                            .mode(RigidBody.Mode.DRIVES_BONE)
                            .size(radius, 0, 0)
                            .position((link + 0.5f) * length, 30, 0)
                            .mass((float) mass.applyAsDouble(link))
                            .linearDamping(0.9f)
                            .angularDamping(0.9f)
                            .collidesWith(0)
                            .build())
                    .joint(SpringJoint.builder("joint" + link, link, link + 1)
                            .position(link * length, 30, 0)
                            .angularLower(-limit, -limit, -limit)
                            .angularUpper(limit, limit, limit)
                            .build());
        }
        return model;
    }
}
