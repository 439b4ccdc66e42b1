package dev.karakuri.animation;

import static dev.karakuri.animation.HumanBone.HEAD;
import static dev.karakuri.animation.HumanBone.HIPS;
import static dev.karakuri.animation.HumanBone.LEFT_FOOT;
import static dev.karakuri.animation.HumanBone.LEFT_HAND;
import static dev.karakuri.animation.HumanBone.LEFT_INDEX_INTERMEDIATE;
import static dev.karakuri.animation.HumanBone.LEFT_INDEX_PROXIMAL;
import static dev.karakuri.animation.HumanBone.LEFT_LOWER_ARM;
import static dev.karakuri.animation.HumanBone.LEFT_LOWER_LEG;
import static dev.karakuri.animation.HumanBone.LEFT_SHOULDER;
import static dev.karakuri.animation.HumanBone.LEFT_UPPER_ARM;
import static dev.karakuri.animation.HumanBone.LEFT_UPPER_LEG;
import static dev.karakuri.animation.HumanBone.RIGHT_FOOT;
import static dev.karakuri.animation.HumanBone.RIGHT_HAND;
import static dev.karakuri.animation.HumanBone.RIGHT_LOWER_ARM;
import static dev.karakuri.animation.HumanBone.RIGHT_UPPER_ARM;
import static dev.karakuri.animation.HumanBone.RIGHT_UPPER_LEG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetargetingTest {
    private static final Vector3f STILL = new Vector3f();
    private static final Quaternionf UNTURNED = new Quaternionf();
    private static final List<List<HumanBone>> LIMBS = List.of(
            List.of(LEFT_UPPER_ARM, LEFT_LOWER_ARM),
            List.of(LEFT_LOWER_ARM, LEFT_HAND),
            List.of(RIGHT_UPPER_ARM, RIGHT_LOWER_ARM),
            List.of(RIGHT_LOWER_ARM, RIGHT_HAND),
            List.of(LEFT_INDEX_PROXIMAL, LEFT_INDEX_INTERMEDIATE),
            List.of(LEFT_UPPER_LEG, LEFT_LOWER_LEG),
            List.of(LEFT_LOWER_LEG, LEFT_FOOT));

    /** A clip of Mixamo's rig in a T pose: it jumps, kicks, bends an elbow and a finger, and turns a palm up. */
    static Motion kick() {
        Motion.Builder clip = Motion.builder();
        clip.node("Hips")
                .translation(KeyInterpolation.LINEAR, new float[] {0, 1}, new float[] {0, 1.4f, 0, 0.5f, 1.6f, 1});
        turn(clip, "Spine1", new Quaternionf().rotationXYZ(0.3f, 0.4f, 0));
        turn(clip, "LeftArm", new Quaternionf().rotationZ(-1));
        turn(clip, "LeftForeArm", new Quaternionf().rotationY(-1.2f));
        turn(clip, "LeftHandIndex1", new Quaternionf().rotationZ(-1));
        turn(clip, "RightHand", new Quaternionf().rotationX(2));
        turn(clip, "LeftUpLeg", new Quaternionf().rotationX(-1.3f));
        turn(clip, "LeftLeg", new Quaternionf().rotationX(0.9f));
        return new TestBody()
                .build().toBuilder().clip(clip.build()).build().clips().get(0);
    }

    /** As MikuMikuDance keys it: the centre sinks, sways and turns over feet that their IK holds in place. */
    private static Motion sway() {
        Motion.Builder motion = Motion.builder();
        motion.bone("センター")
                .key(0, new Vector3f(-1, -1, 0), new Quaternionf().rotationY(-0.5f))
                .key(30, new Vector3f(1, -2.5f, 0.5f), new Quaternionf().rotationY(0.5f));
        motion.bone("左足ＩＫ").key(0, new Vector3f(0.5f, 0, 0), UNTURNED);
        return motion.build();
    }

    @ParameterizedTest(name = "arms down {0}°, turned {1}°, axes {2}, trunk {3}")
    @CsvSource({
        "40, 0, 0, Hips Spine Spine1 Spine2 Neck Head",
        "0, 0, 7, Hips Spine Neck Head",
        "45, 180, 8, Hips Spine Chest Neck Head"
    })
    void limbsPointAsTheyDidOnAnyRestPoseAndAxes(float drop, float turn, long axes, String trunk) {
        TestBody body = new TestBody();
        body.armDropDegrees = drop;
        body.turnDegrees = turn;
        body.axesSeed = axes;
        body.trunk = trunk;
        assertLimbsAgree(kick(), body.build(), turn);
    }

    @Test
    void ontoMikuMikuDanceTheLegsLeaveTheirIkAndTheTwistGoesToItsBone() {
        CharacterModel miku = StandardMmdRig.MODEL;
        assertLimbsAgree(kick(), miku, 0);
        Puppet puppet = at(miku, kick(), 1);
        assertThat(puppet.isIkOn(miku.humanoid().ikChain(LEFT_FOOT))).isFalse();
        assertThat(puppet.bone("左足ＩＫ").position(new Vector3f()).distance(place(puppet, LEFT_FOOT)))
                .isLessThan(1e-4f);
        assertThat(degrees(puppet.bone("右手捩").localRotation(new Quaternionf())))
                .isCloseTo(Math.toDegrees(2), within(1.0));
        assertThat(degrees(puppet.bone("右手首").localRotation(new Quaternionf()))).isLessThan(8);
    }

    @Test
    void hipsMoveInProportionToTheLegs() {
        TestBody small = new TestBody();
        small.thigh = 0.225f;
        small.shin = 0.21f;
        Puppet puppet = at(small.build(), kick(), 1);
        Vector3f hips = place(puppet, LEFT_UPPER_LEG).lerp(place(puppet, RIGHT_UPPER_LEG), 0.5f);
        assertThat(hips.distance(0.25f, 0.08f + (1.55f - 0.08f) / 2, 0.5f)).isLessThan(1e-3f);
    }

    @ParameterizedTest(name = "thigh {0}, shin {1}, hips {2}, loose feet {3}")
    @CsvSource({"0.45, 0.42, 0.18, false", "0.24, 0.15, 0.34, false", "0.3, 0.5, 0.1, true"})
    void plantedFeetNeitherSlideNorFloat(float thigh, float shin, float hipWidth, boolean looseFeet) {
        TestBody body = new TestBody();
        body.thigh = thigh;
        body.shin = shin;
        body.hipWidth = hipWidth;
        body.looseFeet = looseFeet;
        body.axesSeed = 3;
        Puppet puppet = at(body.build(), sway(), 0);
        Vector3f planted = place(puppet, LEFT_FOOT);
        float high = place(puppet, HIPS).y;
        for (int frame = 0; frame < 30; frame++) {
            puppet.update(1 / 30.0);
            assertThat(place(puppet, LEFT_FOOT).distance(planted)).isLessThan(0.01f);
            assertThat(place(puppet, RIGHT_FOOT).y).isCloseTo(0.08f, within(0.004f));
            assertThat(place(puppet, LEFT_FOOT).distance(place(puppet, LEFT_LOWER_LEG)))
                    .isCloseTo(shin, within(1e-3f));
        }
        assertThat(high - place(puppet, HIPS).y).isCloseTo(1.5f / 9.42f * (thigh + shin), within(0.02f));
    }

    @Test
    void aClipOfTheSameRigAndAMotionBetweenMmdRigsKeepTheirOwnKeys() {
        assertThat(MotionBinding.of(new TestBody().build(), kick(), false).isRetargeted())
                .isFalse();
        assertThat(MotionBinding.of(StandardMmdRig.MODEL.toBuilder().build(), sway(), true)
                        .isRetargeted())
                .isFalse();
        assertThat(MotionBinding.of(new TestBody().build(), sway(), false).isRetargeted())
                .isTrue();

        Motion.Builder byHand = Motion.builder();
        byHand.bone("Head").key(0, STILL, new Quaternionf().rotationX(1));
        assertThat(MotionBinding.of(new TestBody().build(), byHand.build(), true)
                        .isRetargeted())
                .isFalse();
    }

    @Test
    void aMotionOfOneArmLeavesTheRestToTheLayersBelow() {
        Motion.Builder wave = Motion.builder();
        wave.bone("左ひじ").key(0, STILL, new Quaternionf().rotationY(1));
        CharacterModel model = new TestBody().build();
        MotionBinding binding = MotionBinding.of(model, wave.build(), false);
        assertThat(List.of(HumanBone.values()))
                .filteredOn(part -> model.humanoid().bone(part) >= 0
                        && binding.drivesBone(model.humanoid().bone(part)))
                .containsExactly(LEFT_SHOULDER, LEFT_UPPER_ARM, LEFT_LOWER_ARM, LEFT_HAND);
    }

    @Test
    void vowelsAndBlinksCarryOverBothWays() {
        Motion.Builder face = Motion.builder();
        face.morph("あ").key(0, 0.5f);
        face.morph("ウィンク２").key(0, 0);
        face.morph("ウィンク").key(0, 0.75f);
        Puppet avatar = at(withMorphs(new TestBody().build(), "aa", "blinkLeft"), face.build(), 0);
        assertThat(avatar.morph(0).weight()).isEqualTo(0.5f);
        assertThat(avatar.morph(1).weight()).isEqualTo(0.75f);

        Motion blink = Motion.builder()
                .morphWeights("blink", KeyInterpolation.STEP, new float[1], new float[] {1})
                .build();
        Motion clip =
                new TestBody().build().toBuilder().clip(blink).build().clips().get(0);
        assertThat(at(StandardMmdRig.MODEL, clip, 0).morph("まばたき").weight()).isEqualTo(1);
    }

    @Test
    void aStrayKeyYearsAwayCostsNothingAndLosesNothing() {
        Motion.Builder motion = Motion.builder();
        motion.bone("頭")
                .key(0, STILL, UNTURNED)
                .key(3, STILL, new Quaternionf().rotationY(1))
                .key(2_000_000_000, STILL, UNTURNED);
        Puppet puppet = at(new TestBody().build(), motion.build(), 0.1);
        assertThat(degrees(puppet.humanBone(HEAD).rotation(new Quaternionf())))
                .isCloseTo(Math.toDegrees(1), within(0.1));
    }

    private static void assertLimbsAgree(Motion clip, CharacterModel target, float turn) {
        assertThat(MotionBinding.of(target, clip, false).isRetargeted()).isTrue();
        for (double seconds : new double[] {0, 0.41, 1}) {
            Puppet theirs = at(clip.sourceModel(), clip, seconds);
            Puppet ours = at(target, clip, seconds);
            for (List<HumanBone> limb : LIMBS) {
                Vector3f wanted = place(theirs, limb.get(1))
                        .sub(place(theirs, limb.get(0)))
                        .rotateY((float) Math.toRadians(turn));
                Vector3f found = place(ours, limb.get(1)).sub(place(ours, limb.get(0)));
                assertThat(Math.toDegrees(found.angle(wanted)))
                        .as("%s at %s", limb, seconds)
                        .isLessThan(0.5);
            }
        }
    }

    private static CharacterModel withMorphs(CharacterModel model, String... names) {
        CharacterModel.Builder builder = model.toBuilder();
        for (String name : names) {
            builder.morph(Morph.builder(name, Morph.Kind.VERTEX).build());
        }
        return builder.build();
    }

    private static void turn(Motion.Builder clip, String bone, Quaternionf to) {
        clip.node(bone)
                .rotation(
                        KeyInterpolation.LINEAR, new float[] {0, 1}, new float[] {0, 0, 0, 1, to.x, to.y, to.z, to.w});
    }

    private static Puppet at(CharacterModel model, Motion motion, double seconds) {
        Puppet puppet = Puppet.of(model);
        puppet.play(motion);
        puppet.seek(seconds);
        return puppet;
    }

    private static Vector3f place(Puppet puppet, HumanBone part) {
        return puppet.humanBone(part).position(new Vector3f());
    }

    private static double degrees(Quaternionf rotation) {
        return Math.toDegrees(2 * Math.acos(Math.min(1, Math.abs(rotation.w))));
    }
}
