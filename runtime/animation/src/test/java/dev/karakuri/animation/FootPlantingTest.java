package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.degreesBetween;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.NodeFigures.mixamo;
import static dev.karakuri.animation.NodeFigures.worldPosition;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case runs on a rig with leg IK and on one without. */
class FootPlantingTest {
    private static Puppet standing(boolean chains) {
        return Puppet.of((chains ? person(1) : mixamo()).build());
    }

    private static float heightOf(Puppet puppet, HumanBone part) {
        return worldPosition(puppet, part).y;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void feetStandOnASlopeAndTheKneesBendForwards(boolean chains) {
        Puppet puppet = standing(chains);
        float ankle = heightOf(puppet, HumanBone.LEFT_FOOT);
        Vector3f up = v(-0.5, 1, 0.2).normalize();
        puppet.setGround((x, z) -> 0.5 * x - 0.2 * z);
        for (HumanBone foot : List.of(HumanBone.LEFT_FOOT, HumanBone.RIGHT_FOOT)) {
            assertThat(worldPosition(puppet, foot).dot(up)).isCloseTo(ankle, within(1e-3f));
            assertNear(puppet.humanBone(foot).rotation(new Quaternionf()).transform(v(0, 1, 0)), up, 0.02f);
        }
        assertThat(worldPosition(puppet, HumanBone.LEFT_LOWER_LEG).z).isGreaterThan(0.1f);
        assertThat(puppet.canPlantFeet()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "true, 0.05, 0.05",
        "true, 0.3, 0.3",
        "true, 1, 0",
        "true, 30, 0",
        "true, -2, 0",
        "true, NaN, 0",
        "false, 0.3, 0.3",
        "false, 1, 0"
    })
    void aFootFollowsAStepButLetsGoAtALedgeOrAWall(boolean chains, double drop, float followed) {
        Puppet puppet = standing(chains);
        float ankle = heightOf(puppet, HumanBone.LEFT_FOOT);
        float head = heightOf(puppet, HumanBone.HEAD);
        puppet.setGround((x, z) -> x < 0.07 ? 0 : -drop);
        assertThat(heightOf(puppet, HumanBone.LEFT_FOOT)).isCloseTo(ankle - followed, within(1e-3f));
        assertThat(heightOf(puppet, HumanBone.RIGHT_FOOT)).isCloseTo(ankle, within(1e-3f));
        assertThat(heightOf(puppet, HumanBone.HEAD)).isCloseTo(head - followed, within(1e-3f));
        assertThat(degreesBetween(puppet.humanBone(HumanBone.LEFT_FOOT).rotation(new Quaternionf()), UNTURNED))
                .isLessThan(1);
    }

    @Test
    void aDancerFarFromTheRootStillStandsOnTheHill() {
        Puppet puppet = playing(person(1), holding("全ての親", v(0, 0, -50), UNTURNED));
        puppet.setGround((x, z) -> 0.5 * z);
        assertThat(heightOf(puppet, HumanBone.LEFT_FOOT)).isBetween(2f, 2.1f);
    }

    @ParameterizedTest
    @CsvSource({"true, 30", "true, 144", "false, 60"})
    void takingTheGroundAwayAndGivingItBackIsEased(boolean chains, int fps) {
        Puppet puppet = standing(chains);
        float ankle = heightOf(puppet, HumanBone.LEFT_FOOT);
        HeightField step = (x, z) -> x < 0.03 ? 0 : -0.2;
        puppet.setGround(step);
        puppet.update(1);
        for (int change = 0; change < 2; change++) {
            float last = heightOf(puppet, HumanBone.LEFT_FOOT);
            puppet.setGround(change == 0 ? null : step);
            assertThat(heightOf(puppet, HumanBone.LEFT_FOOT)).isCloseTo(last, within(1e-3f));
            for (int frame = 0; frame < fps / 2; frame++) {
                puppet.update(1.0 / fps);
                assertThat(heightOf(puppet, HumanBone.LEFT_FOOT)).isCloseTo(last, within(1.6f / fps));
                last = heightOf(puppet, HumanBone.LEFT_FOOT);
            }
            assertThat(last).isCloseTo(ankle - 0.2f * change, within(1e-3f));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aProbeClimbsStairsUnderABridgeWithoutAPop(boolean chains) {
        Puppet puppet = standing(chains);
        puppet.setGroundProbe((x, y, z) -> y > 4 ? 4 : 0.15 * Math.floor(Math.max(0, x) / 0.3));
        float head = heightOf(puppet, HumanBone.HEAD);
        float foot = heightOf(puppet, HumanBone.LEFT_FOOT);
        for (int frame = 0; frame < 200; frame++) {
            puppet.root()
                    .setPosition(
                            Math.min(1.05, frame / 120.0),
                            puppet.root().position().y(),
                            0);
            puppet.update(1 / 120.0);
            assertThat(heightOf(puppet, HumanBone.HEAD)).isCloseTo(head, within(0.02f));
            assertThat(heightOf(puppet, HumanBone.LEFT_FOOT)).isCloseTo(foot, within(0.02f));
            head = heightOf(puppet, HumanBone.HEAD);
            foot = heightOf(puppet, HumanBone.LEFT_FOOT);
        }
        assertThat(puppet.root().position().y()).isCloseTo(0.45, within(1e-6));
        puppet.root().teleport(0, 4.1, 0);
        assertThat(puppet.root().position().y()).isEqualTo(4);
        puppet.root().teleport(0, 2, 0);
        assertThat(puppet.root().position().y()).isEqualTo(2);
        assertThat(heightOf(puppet, HumanBone.LEFT_FOOT)).isBetween(2.07f, 2.11f);
    }

    @Test
    void legsWhoseIkIsSwitchedOffArePlantedToo() {
        Motion.Builder motion = Motion.builder();
        motion.ik("左足ＩＫ").key(0, false);
        motion.ik("左つま先ＩＫ").key(0, false);
        Puppet puppet = Puppet.of(person(1).build());
        puppet.setGround((x, z) -> x < 0.03 ? 0 : 0.2);
        puppet.play(motion.build(), 1);
        for (int i = 0; i < 4; i++) {
            puppet.update(0.3);
            assertThat(heightOf(puppet, HumanBone.LEFT_FOOT)).isCloseTo(0.28f, within(2e-3f));
        }
    }

    @Test
    void aModelWithoutLegsSaysSoAndStillKeepsToTheGround() {
        Puppet puppet = Puppet.of(skeleton(Bone.builder("crate")).build());
        puppet.setGround((x, z) -> 3);
        assertThat(puppet.canPlantFeet()).isFalse();
        assertNear(puppet.bone(0).position(new Vector3f()), v(0, 3, 0));
    }
}
