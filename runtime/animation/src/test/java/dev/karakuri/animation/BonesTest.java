package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.Figures.aboutY;
import static dev.karakuri.animation.Figures.aboutZ;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.bone;
import static dev.karakuri.animation.Figures.degreesBetween;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.rotationOf;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.Figures.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BonesTest {
    @Test
    void aParentMayComeAfterItsChild() {
        Puppet puppet = playing(
                skeleton(bone("child", 1, 2, 0, 0), bone("parent", -1, 0, 0, 0).layer(3)),
                holding("parent", v(0, 0, 1), aboutZ(90)));
        assertNear(positionOf(puppet, "child"), v(0, 2, 1));
    }

    @Test
    void anAppendGoesOnTheRightAndIncludesTheSourcesOwn() {
        Puppet puppet = playing(
                skeleton(
                        bone("a", -1, 0, 0, 0),
                        bone("b", -1, 0, 0, 0).append(0, -0.5f, true, true),
                        bone("c", -1, 0, 0, 0).append(1, 2, true, false)),
                holding("a", v(4, 0, 0), aboutY(60)));
        puppet.bone("c").setLocalRotation(aboutX(90));
        assertNear(positionOf(puppet, "b"), v(-2, 0, 0));
        assertNear(positionOf(puppet, "c"), STILL);
        assertNear(rotationOf(puppet, "c"), aboutX(90).mul(aboutY(-60)));
    }

    @Test
    void aLocalAppendTakesTheSourcesWholeMovement() {
        Puppet puppet = playing(
                skeleton(
                        bone("root", -1, 0, 0, 0),
                        bone("source", 0, 2, 0, 0),
                        bone("local", -1, 0, 0, 0).append(1, 0.5f, true, true).appendsLocally(true),
                        bone("plain", -1, 0, 0, 0).append(1, 0.5f, true, true)),
                holding("root", STILL, aboutZ(90)));
        assertNear(rotationOf(puppet, "local"), aboutZ(45));
        assertNear(positionOf(puppet, "local"), v(-1, 1, 0));
        assertNear(rotationOf(puppet, "plain"), UNTURNED);
    }

    @Test
    void aFixedAxisKeepsTheAngleAndABoneMorphThenGoesOnTheLeft() {
        CharacterModel.Builder model = skeleton(bone("a", -1, 0, 0, 0).fixedAxis(-2, -2, 0))
                .morph(Morph.builder("m", Morph.Kind.BONE)
                        .bone(0, v(2, 0, 0), aboutZ(90))
                        .build());
        Puppet puppet = playing(model, holding("a", v(0, 1, 0), aboutX(40)));
        puppet.morph("m").setWeight(0.5f);
        assertNear(rotationOf(puppet, "a"), aboutZ(45).rotateAxis((float) Math.toRadians(40), 1, 1, 0));
        assertNear(positionOf(puppet, "a"), v(1, 1, 0));
    }

    @Test
    void aLegReachesItsGoalWithTheKneeForwards() {
        Puppet puppet = playing(person(1), holding("センター", v(0, -3, 0), UNTURNED));
        assertNear(positionOf(puppet, "左足首"), v(1, 1, 0), 0.01f);
        assertNear(positionOf(puppet, "左つま先"), v(1, 0, -2), 0.01f);
        assertThat(positionOf(puppet, "左ひざ").z).isLessThan(-3);
    }

    @Test
    void aBoneThatAppendsAnIkLinkInALaterLayerMovesWithIt() {
        Puppet puppet = playing(person(1), holding("センター", v(0, -3, 0), UNTURNED));
        assertThat(degreesBetween(rotationOf(puppet, "左足D"), UNTURNED)).isGreaterThan(30);
        assertNear(rotationOf(puppet, "左足D"), rotationOf(puppet, "左足"));
    }

    @Test
    void ikFollowsItsSwitchWhenSeekingBothWays() {
        Motion.Builder motion = Motion.builder();
        motion.bone("センター").key(0, v(0, -3, 0), UNTURNED);
        motion.ik("左足ＩＫ").key(0, false).key(30, true);
        Puppet puppet = playing(person(1), motion.build());
        for (double frame : new double[] {0, 45, 29.9, 30, 10}) {
            puppet.seek(frame / 30);
            assertThat(puppet.isIkOn(0)).isEqualTo(frame >= 30);
            assertThat(positionOf(puppet, "左足首").y).isCloseTo(frame >= 30 ? 1 : -2, within(0.01f));
            assertThat(positionOf(puppet, "右足首").y).isCloseTo(1, within(0.01f));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.1, 0.2", "100, 0.002, 0.4", "1000, 0.001, 0.512"})
    void theSecondLinkTurnsTwiceTheStepLimitInEachOfUpTo256Rounds(int iterations, float stepLimit, double radians) {
        IkChain chain = IkChain.builder(3, 2)
                .iterations(iterations)
                .stepLimit(stepLimit)
                .link(1, STILL, STILL)
                .link(0)
                .build();
        Puppet puppet = Puppet.of(arm().ikChain(chain).build());
        assertNear(rotationOf(puppet, "shoulder"), aboutZ(Math.toDegrees(radians)));
        assertNear(puppet.bone("elbow").localRotation(new Quaternionf()), UNTURNED);
    }

    @ParameterizedTest
    @CsvSource({"40, 2", "5, 2", "40, 0.05"})
    void theLegsOwnDescentTakesTheSameStepsAsTheGeneralOne(int iterations, float stepLimit) {
        Puppet quick = Puppet.of(leg(iterations, stepLimit, 2));
        Puppet general = Puppet.of(leg(iterations, stepLimit, 3));
        assertThat(quick.model().solvePlan.chains[0].standardLeg).isTrue();
        assertThat(general.model().solvePlan.chains[0].unbroken).isFalse();
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            Vector3f goal = v(4 * random.nextGaussian(), 6 * random.nextFloat() - 1, 4 * random.nextGaussian());
            Quaternionf hip = aboutY(30 * random.nextGaussian()).mul(aboutX(20 * random.nextGaussian()));
            Quaternionf knee = i % 2 == 0 ? new Quaternionf() : aboutZ(10).mul(aboutX(-30));
            for (Puppet puppet : List.of(quick, general)) {
                puppet.bone("goal").setLocalOffset(goal.x, goal.y, goal.z);
                puppet.bone("hip").setLocalRotation(hip);
                puppet.bone("knee").setLocalRotation(knee);
            }
            assertNear(positionOf(quick, "knee"), positionOf(general, "knee"), 0.01f);
            assertNear(positionOf(quick, "ankle"), positionOf(general, "ankle"), 0.01f);
        }
    }

    @Test
    void linksNeedNotBeEachOthersParents() {
        Puppet puppet =
                Puppet.of(arm().ikChain(IkChain.builder(3, 2).link(0).build()).build());
        assertNear(positionOf(puppet, "hand"), v(0, 4, 0));
    }

    @Test
    void aRecordedMotionPlaysBackTheSameWithoutAppendingTwice() {
        CharacterModel.Builder model = person(1)
                .morph(Morph.builder("nod", Morph.Kind.BONE)
                        .bone(4, v(0, 1, 0), aboutX(20))
                        .build());
        Puppet original = playing(model, walk());
        original.morph("nod").setWeight(1);
        original.lookAt(1, 2, 1, 1);
        original.seek(0.3);
        Puppet replay = playing(model, MotionRecorder.of(original).key(0).build());
        assertThat(degreesBetween(rotationOf(replay, "左足D"), UNTURNED)).isGreaterThan(10);
        for (Bone bone : original.model().bones()) {
            assertNear(positionOf(replay, bone.name()), positionOf(original, bone.name()));
            assertNear(rotationOf(replay, bone.name()), rotationOf(original, bone.name()));
        }
    }

    @Test
    void aVeryDeepSkeletonPoses() {
        CharacterModel.Builder model = CharacterModel.builder();
        for (int i = 0; i < 20_000; i++) {
            model.bone(bone("b" + i, i + 1 < 20_000 ? i + 1 : -1, 0, i, 0).build());
        }
        assertNear(positionOf(playing(model, holding("b19999", v(1, 0, 0), UNTURNED)), "b0"), v(1, 0, 0));
    }

    /** The effector is the ankle itself, bone 2, or a child of it at the same place, bone 3. */
    private static CharacterModel leg(int iterations, float stepLimit, int effector) {
        return skeleton(
                        bone("hip", -1, 0, 10, 0),
                        bone("knee", 0, 0.1f, 5, -0.1f),
                        bone("ankle", 1, 0, 0, 0),
                        bone("heel", 2, 0, 0, 0),
                        bone("goal", -1, 0, 0, 0))
                .ikChain(IkChain.builder(4, effector)
                        .iterations(iterations)
                        .stepLimit(stepLimit)
                        .link(1, v(-Math.PI, 0, 0), v(-0.01, 0, 0))
                        .link(0)
                        .build())
                .build();
    }

    private static CharacterModel.Builder arm() {
        return skeleton(
                bone("shoulder", -1, 0, 0, 0),
                bone("elbow", 0, 2, 0, 0),
                bone("hand", 1, 4, 0, 0),
                bone("goal", -1, 0, 4, 0));
    }
}
