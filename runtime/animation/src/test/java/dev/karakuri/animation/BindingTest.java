package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingTest {
    private static final Charset JAPANESE = Charset.forName("windows-31j");

    @ParameterizedTest
    @CsvSource({
        "右スカート前飾り紐, 右スカート前飾り紐 頭, 右スカート前飾り紐",
        "abcdefghijklmnopq, abcdefghijklmnopq abcdefghijklmno, abcdefghijklmno",
        "右スカート前飾り紐, 右スカート前飾り紐 右スカート前飾り玉, ''",
        "右スカート前飾り紐, 右スカート前飾り紐 右スカート前飾紐 右スカート前飾, 右スカート前飾り紐"
    })
    void aCutNameBindsWhenNothingIsExactAndOneNameStartsSo(String full, String names, String moved) {
        CharacterModel.Builder model = CharacterModel.builder();
        Arrays.stream(names.split(" ", -1))
                .forEach(name -> model.bone(Bone.builder(name).build()));
        Motion.Builder motion = Motion.builder();
        motion.bone(TrackName.cut(Arrays.copyOf(full.getBytes(JAPANESE), 15), JAPANESE))
                .key(0, v(1, 0, 0), UNTURNED);
        Puppet puppet = playing(model, motion.build());
        for (String name : names.split(" ", -1)) {
            assertThat(positionOf(puppet, name).x).as(name).isEqualTo(name.equals(moved) ? 1 : 0);
        }
    }

    @Test
    void aTrackDrivesTheFirstBoneOfItsNameButEveryMorph() {
        Morph morph = Morph.builder("m", Morph.Kind.INERT).build();
        Motion.Builder motion = Motion.builder();
        motion.bone("a").key(0, v(1, 0, 0), UNTURNED);
        motion.morph("m").key(0, 0.5f);
        Puppet puppet = playing(
                skeleton(Bone.builder("a"), Bone.builder("a")).morph(morph).morph(morph), motion.build());
        assertNear(puppet.bone(1).modelPosition(new Vector3f()), STILL);
        assertNear(puppet.bone(0).modelPosition(new Vector3f()), v(1, 0, 0));
        assertThat(List.of(puppet.morph(0).weight(), puppet.morph(1).weight())).containsOnly(0.5f);
    }

    @ParameterizedTest
    @CsvSource({
        "左足ＩＫ, 左足IK",
        "上半身2, 上半身２",
        "センター, ｾﾝﾀｰ",
        "左足ＩＫ, leg IK_L",
        "右ひじ, mixamorig:RightForeArm",
        "右ひじ, elbow.R",
        "上半身２, upper body2",
        "左人指１, fore1_L",
        "Center, センター",
        "グルーブ, ｸﾞﾙｰﾌﾞ",
        "パンヴ, ﾊﾟﾝｳﾞ",
        "左ひざ, mixamorig:LeftLeg",
        "mixamorig12:RightHandThumb1, 右親指０",
        "左ひざ, 左膝"
    })
    void namesThatMeanTheSameBindOnlyOnRequest(String track, String bone) {
        CharacterModel model =
                skeleton(Bone.builder(bone), Bone.builder("other")).build();
        Motion motion = holding(track, v(1, 0, 0), UNTURNED);
        assertThat(Puppet.of(model).play(motion).binding().unboundTracks())
                .singleElement()
                .satisfies(unbound -> {
                    assertThat(unbound.name()).isEqualTo(track);
                    assertThat(unbound.bindsLoosely()).isTrue();
                    assertThat(unbound.nearestNames()).containsExactly(bone);
                });
        Puppet loose = Puppet.builder(model).looseNames(true).build();
        assertThat(loose.play(motion).binding().unboundTracks()).isEmpty();
        assertNear(positionOf(loose, bone), v(1, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "mixamorig:LeftLeg, 左ひざ",
        "mixamorig1:RightLeg, 右ひざ",
        "mixamorig:LeftUpLeg, 左足",
        "LeftLeg RightUpLeg, 左ひざ",
        "leg.L thigh.R, 左ひざ",
        "leg_L knee_R, 左足",
        "LeftLeg, 左足"
    })
    void theWholeRigDecidesWhetherALegIsTheThighOrTheShin(String tracks, String moved) {
        Motion.Builder motion = Motion.builder();
        String[] names = tracks.split(" ", -1);
        for (int i = 0; i < names.length; i++) {
            motion.bone(names[i]).key(0, v(i == 0 ? 1 : 0, 0, 0), UNTURNED);
        }
        Puppet puppet = Puppet.builder(person(1).build()).looseNames(true).build();
        puppet.play(motion.build());
        for (String bone : List.of("左足", "左ひざ", "右足", "右ひざ")) {
            assertThat(puppet.bone(bone).localOffset(new Vector3f()).x).as(bone).isEqualTo(bone.equals(moved) ? 1 : 0);
        }
    }

    @Test
    void aNameOnItsOwnFindsTheBoneOfAMixamoRig() {
        Puppet puppet = Puppet.of(skeleton(Bone.builder("mixamorig:LeftUpLeg"), Bone.builder("mixamorig:LeftLeg"))
                .build());
        assertThat(List.of("leg_L", "左足", "LeftUpLeg"))
                .allMatch(name -> puppet.bone(name).index() == 0);
        assertThat(List.of("knee_L", "左ひざ", "LeftLeg"))
                .allMatch(name -> puppet.bone(name).index() == 1);
    }

    @Test
    void aSecondReadingBindsWhereTheFirstDoesNot() {
        Motion.Builder motion = Motion.builder();
        motion.bone(TrackName.of("garbled").or(TrackName.of("頭"))).key(0, v(1, 0, 0), UNTURNED);
        motion.morph("unknown").key(0, 0);
        motion.morphWeights("strange", KeyInterpolation.STEP, new float[1], new float[] {1});
        motion.ik("tail").key(0, false);
        Puppet puppet = playing(person(1), motion.build());
        assertThat(positionOf(puppet, "頭").x).isEqualTo(1);
        assertThat(puppet.baseLayer().current().binding().unboundTracks())
                .map(track -> track + " " + track.matters())
                .containsExactly("MORPH unknown false", "MORPH strange true", "IK tail true");
    }

    @Test
    void aSecondReadingBindsLooselyToo() {
        Motion.Builder builder = Motion.builder();
        builder.bone(TrackName.of("garbled").or(TrackName.of("ｾﾝﾀｰ"))).key(0, v(1, 0, 0), UNTURNED);
        Motion motion = builder.build();
        assertThat(MotionBinding.of(person(1).build(), motion, false).boundTrackCount())
                .isZero();
        assertThat(MotionBinding.of(person(1).build(), motion, true).boundTrackCount())
                .isEqualTo(1);
    }

    @Test
    void aLooseMatchNeverTakesABoneFromAnExactOneOrCrossesSides() {
        Motion.Builder motion = Motion.builder();
        motion.bone("左足IK").key(0, v(1, 0, 0), UNTURNED);
        motion.bone("左足ＩＫ").key(0, v(2, 0, 0), UNTURNED);
        motion.bone("wrist_L").key(0, STILL, UNTURNED);
        motion.ik("leg IK_R").key(0, false);
        motion.morph("Blink").key(0, 1);
        Puppet puppet = Puppet.builder(person(1).build()).looseNames(true).build();
        MotionBinding binding = puppet.play(motion.build()).binding();
        assertThat(positionOf(puppet, "左足ＩＫ").x).isEqualTo(3);
        assertThat(puppet.isIkOn(2)).isFalse();
        assertThat(puppet.morph(0).weight()).isEqualTo(1);
        assertThat(binding.boundTrackCount()).isEqualTo(3);
        assertThat(binding.unboundTracks()).map(UnboundTrack::name).containsExactly("左足IK", "wrist_L");
        assertThat(binding.unboundTracks()).map(UnboundTrack::matters).containsExactly(true, false);
    }
}
