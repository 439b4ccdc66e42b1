package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.aboutY;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.bone;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.NodeFigures.mixamo;
import static dev.karakuri.animation.NodeFigures.worldPosition;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HumanoidTest {
    private static String nameOf(CharacterModel model, HumanBone part) {
        return model.bones().get(model.humanoid().bone(part)).name();
    }

    @Test
    void mixamosNamesGiveAWholeBody() {
        CharacterModel model = mixamo().build();
        assertThat(model.humanoid().isComplete()).isTrue();
        assertThat(Stream.of(
                                "hips",
                                "chest",
                                "upperChest",
                                "leftUpperLeg",
                                "leftLowerLeg",
                                "rightToes",
                                "rightIndexProximal")
                        .map(name -> nameOf(model, HumanBone.ofVrmName(name)).substring(10)))
                .containsExactly("Hips", "Spine1", "Spine2", "LeftUpLeg", "LeftLeg", "RightToeBase", "RightHandIndex1");
        assertThat(model.humanoid().center()).isEqualTo(1);
        assertThat(model.humanoid().ikChain(HumanBone.LEFT_FOOT)).isEqualTo(-1);
        assertThat(model.legLength() * CharacterModel.METRES_PER_UNIT).isCloseTo(0.9f, within(1e-4f));
    }

    @Test
    void aPartialBodySaysWhatItLacksAndCanBeCorrected() {
        CharacterModel model = person(1).bone(bone("下半身", 1, 0, 12, 0).build()).build();
        assertThat(nameOf(model, HumanBone.HIPS)).isEqualTo("下半身");
        assertThat(model.humanoid().center()).isEqualTo(model.findBone("センター"));
        assertThat(model.humanoid().ikChain(HumanBone.RIGHT_FOOT)).isEqualTo(2);
        assertThat(model.humanoid().missingBones())
                .containsExactly(
                        HumanBone.LEFT_UPPER_ARM,
                        HumanBone.LEFT_LOWER_ARM,
                        HumanBone.LEFT_HAND,
                        HumanBone.RIGHT_LOWER_ARM);
        CharacterModel corrected = model.withHumanoid(
                model.humanoid().toBuilder().bone(HumanBone.HEAD, "neck").build());
        assertThat(nameOf(corrected, HumanBone.HEAD)).isEqualTo("首");
        assertThat(corrected.humanoid().bone(HumanBone.NECK)).isEqualTo(-1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Puppet.of(model).humanBone(HumanBone.LEFT_HAND))
                .withMessageContaining("leftHand");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.withHumanoid(mixamo().build().humanoid()))
                .withMessageContaining("other bones");
    }

    @Test
    void theCorrectionGivesATPose() {
        CharacterModel model = mixamo().build();
        Pose pose = Pose.of(model);
        for (HumanBone part : HumanBone.values()) {
            if (model.humanoid().bone(part) >= 0) {
                pose.setRotation(model.humanoid().bone(part), model.humanoid().toTPose(part, new Quaternionf()));
            }
        }
        assertNear(
                pose.position(model.humanoid().bone(HumanBone.RIGHT_INDEX_PROXIMAL), new Vector3f()),
                v(-0.2 - 0.45 * Math.sqrt(2), 1.5, 0));
        assertNear(pose.position(model.humanoid().bone(HumanBone.LEFT_TOES), new Vector3f()), v(0.1, 0, 0.15));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void aHumanoidLooksAndKneelsTheWayThatItFaces(int degrees) {
        Puppet puppet = Puppet.of(mixamo(degrees).build());
        assertNear(puppet.model().humanoid().facing(new Quaternionf()), aboutY(degrees));
        Vector3f forwards = aboutY(degrees).transform(v(0, 0, 1));
        Vector3f target = aboutY(degrees).transform(v(3, 2.5, 3));
        puppet.lookAt(target.x, target.y, target.z, 1);
        Vector3f sight =
                puppet.humanBone(HumanBone.LEFT_EYE).rotation(new Quaternionf()).transform(forwards, new Vector3f());
        assertNear(sight, target.sub(worldPosition(puppet, HumanBone.LEFT_EYE)).normalize(), 0.02f);
        Vector3f foot = worldPosition(puppet, HumanBone.LEFT_FOOT);
        LimbIk.on(puppet, HumanBone.LEFT_FOOT).setTarget(foot.x, 0.4, foot.z);
        assertThat(worldPosition(puppet, HumanBone.LEFT_LOWER_LEG).dot(forwards))
                .isGreaterThan(0.3f);
    }

    /** The target is so far to the left that the head stops at 70°, and leaves 20° to the eyes. */
    @Test
    void eyeRangesTurnEachEyeOrWeighMorphs() {
        Puppet bones = Puppet.of(mixamo().eyeRanges(EyeRanges.turningBones()
                        .origin(0, 1, 0)
                        .outer(40, 12)
                        .inner(10, 3)
                        .build())
                .build());
        bones.lookAt(1e4, 1.7, 0, 1);
        assertNear(bones.humanBone(HumanBone.LEFT_EYE).rotation(new Quaternionf()), aboutY(76));
        assertNear(bones.humanBone(HumanBone.RIGHT_EYE).rotation(new Quaternionf()), aboutY(73));

        CharacterModel.Builder model = mixamo().eyeRanges(EyeRanges.weighingMorphs()
                .outer(40, 1)
                .up(10, 0.5f)
                .down(40, 1)
                .build());
        List<String> names = List.of("lookLeft", "lookRight", "lookUp", "lookDown");
        names.forEach(name -> model.morph(Morph.builder(name, Morph.Kind.GROUP).build()));
        Puppet morphs = Puppet.of(model.build());
        morphs.lookAt(1e4, 1.7, 0, 1);
        assertThat(morphs.palette().morphWeights()).containsExactly(new float[] {0.5f, 0, 0, 0}, within(0.01f));
        morphs.lookAt(0, -1e4 * Math.sqrt(3), 1e4, 1);
        assertThat(morphs.palette().morphWeights()).containsExactly(new float[] {0, 0, 0, 0.5f}, within(0.01f));
    }
}
