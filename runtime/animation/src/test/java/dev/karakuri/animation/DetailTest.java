package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.aboutZ;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.bone;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.rotationOf;
import static dev.karakuri.animation.Figures.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetailTest {
    @ParameterizedTest
    @CsvSource({"FULL, 120", "REDUCED, 60", "LOW, 30", "MINIMAL, 10"})
    void aDistantPuppetIsPosedLessOftenAndStillTravelsAndReportsExactly(DetailLevel level, int poses) {
        Puppet puppet = Puppet.of(person(1).build());
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        puppet.setDetail(level);
        long before = puppet.palette().revision();
        int events = 0;
        for (int frame = 0; frame < 120; frame++) {
            puppet.root().setYaw(0);
            puppet.update(1 / 60.0);
            events += puppet.events().size();
        }
        assertThat(puppet.palette().revision() - before).isEqualTo(poses);
        assertThat(events).isEqualTo(5);
        assertThat(puppet.root().position().z()).isCloseTo(1.6, within(1e-5));
        puppet.seek(0.25);
        Puppet near = playing(person(1), walk());
        near.seek(0.25);
        assertNear(rotationOf(puppet, "右ひざ"), rotationOf(near, "右ひざ"));
    }

    @Test
    void aCrowdIsNotPosedAllInOneFrame() {
        CharacterModel model = person(1).build();
        int posed = 0;
        for (int i = 0; i < 100; i++) {
            Puppet puppet = Puppet.of(model);
            puppet.root().setPosition(i % 10, 0, Math.floorDiv(i, 10));
            puppet.setDetail(DetailLevel.LOW);
            long before = puppet.palette().revision();
            puppet.update(1 / 60.0);
            posed += puppet.palette().revision() > before ? 1 : 0;
        }
        assertThat(posed).isBetween(15, 35);
    }

    @ParameterizedTest
    @CsvSource({"FULL, true, true", "REDUCED, false, true", "LOW, false, false"})
    void fingersHairAndReachingAreLeftOutInTurn(DetailLevel level, boolean fine, boolean reaches) {
        CharacterModel model = person(1)
                .bone(bone("右人指１", 9, -7, 15, 0).build())
                .bone(bone("腕ＩＫ", 0, -1.5f, 5, 0).build())
                .ikChain(IkChain.builder(25, 9).link(8).build())
                .rigidBody(RigidBody.builder("hair")
                        .bone(5)
                        .mode(RigidBody.Mode.DRIVES_BONE)
                        .build())
                .build();
        int[] steps = {0};
        Puppet puppet = Puppet.of(model);
        puppet.setDetail(DetailLevel.MINIMAL);
        puppet.setPhysics(unused -> step -> steps[0]++);
        puppet.play(holding("右人指１", STILL, aboutZ(50)));
        puppet.lookAt(5, 1.4, 0, 1);
        LimbIk.on(puppet, HumanBone.LEFT_FOOT).setTarget(0.08, 0.4, 0);
        puppet.setGround((x, z) -> x < 0 ? 0.1 : 0);
        puppet.update(1);
        puppet.setDetail(level);
        puppet.update(1);
        assertThat(steps[0] > 0).isEqualTo(fine);
        assertThat(puppet.bone(24).localRotation(new Quaternionf()).w < 0.99).isEqualTo(fine);
        assertThat(List.of(
                        puppet.isIkOn(4),
                        rotationOf(puppet, "頭").w < 0.99,
                        positionOf(puppet, "左足首").y > 4,
                        positionOf(puppet, "右足首").y > 2))
                .containsOnly(reaches);
    }
}
