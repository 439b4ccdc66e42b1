package dev.karakuri.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CameraSample;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.IkChain;
import dev.karakuri.animation.LightSample;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.content.Cat;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.VmdCameraKey;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.mmd.VmdLightKey;
import dev.karakuri.mmd.VmdSwitchKey;
import dev.karakuri.physics.BulletPhysics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionBakerTest {
    private final List<String> warnings = new ArrayList<>();

    private static Motion reread(VmdDocument document) throws IOException {
        return VmdDocument.read(document.toBytes(), "baked.vmd")
                .then(Mmd::build)
                .asset();
    }

    /** Both play with IK on, and with physics if the model has any. */
    private static void assertSamePoses(
            CharacterModel model, Motion whole, double start, Motion part, int frames, boolean physics) {
        try (Puppet expected = Puppet.of(model);
                Puppet actual = Puppet.of(model)) {
            for (Puppet puppet : List.of(expected, actual)) {
                puppet.setPhysics(physics ? BulletPhysics.engine() : null);
            }
            expected.play(whole);
            expected.seek(0);
            expected.fastForward(start / 30);
            actual.play(part);
            for (int frame = 0; frame < frames; frame++) {
                for (int bone = 0; bone < model.bones().size(); bone++) {
                    Matrix4f want = expected.bone(bone).transform(new Matrix4f());
                    assertThat(actual.bone(bone).transform(new Matrix4f()).equals(want, 5e-4f))
                            .as("%s at frame %d", model.bones().get(bone).name(), frame)
                            .isTrue();
                }
                for (int morph = 0; morph < model.morphs().size(); morph++) {
                    assertThat(actual.morph(morph).weight())
                            .isCloseTo(expected.morph(morph).weight(), within(1e-4f));
                }
                expected.fastForward(1 / 30.0);
                actual.fastForward(1 / 30.0);
            }
        }
    }

    @Test
    void aBakedDanceGivesTheSamePosesWithIkAndPhysicsSwitchedOff() throws IOException {
        CharacterModel cat = Cat.model().asset();
        Motion dance = Mmd.build(Cat.danceDocument()).asset();
        VmdDocument baked = MotionBaker.builder(cat)
                .range(1, 2)
                .onWarning(warnings::add)
                .build()
                .toVmd(List.of(dance));
        assertThat(warnings).isEmpty();
        assertThat(baked.switchKeys.get(0).ik).hasSize(cat.ikChains().size()).noneMatch(VmdSwitchKey.Ik::isOn);
        assertThat(reread(baked).lastFrame()).isEqualTo(29);
        assertSamePoses(cat, dance, 30, reread(baked), 30, true);
    }

    @Test
    void appendsAndBoneMorphsAreNotAppliedTwice() throws IOException {
        CharacterModel model = CharacterModel.builder()
                .bone(Bone.builder("arm").build())
                .bone(Bone.builder("hand").parent(0).position(0, 2, 0).build())
                .bone(Bone.builder("goal").position(0, 2, 0).build())
                .bone(Bone.builder("half").layer(1).append(0, 0.5f, true, true).build())
                .bone(Bone.builder("quarter")
                        .layer(2)
                        .append(3, 0.5f, true, true)
                        .build())
                .bone(Bone.builder("twist")
                        .parent(4)
                        .position(1, 0, 0)
                        .fixedAxis(1, 0, 0)
                        .build())
                .ikChain(IkChain.builder(2, 1).link(0).build())
                .morph(Morph.builder("bend", Morph.Kind.BONE)
                        .bone(1, new Vector3f(), new Quaternionf().rotateX(2.5f))
                        .bone(4, new Vector3f(0, 1, 0), new Quaternionf().rotateY(2.5f))
                        .build())
                .build();
        VmdDocument keys = new VmdDocument();
        for (String bone : List.of("hand", "goal", "half", "quarter", "twist")) {
            keys.addBoneKey(bone, 0, new Vector3f(), new Quaternionf());
            keys.addBoneKey(bone, 9, new Vector3f(1, 0, 0.5f), new Quaternionf().rotateXYZ(0.3f, 0.5f, 0.9f));
        }
        keys.addMorphKey("bend", 0, 0);
        keys.addMorphKey("bend", 6, 1);
        VmdDocument baked =
                MotionBaker.builder(model).onWarning(warnings::add).build().toVmd(List.of(reread(keys)));
        assertThat(warnings).isEmpty();
        assertSamePoses(model, reread(keys), 0, reread(baked), 10, false);
    }

    @ParameterizedTest
    @CsvSource({"팔", "a-rather-long-name"})
    void aBoneThatTheFileCannotNameIsReportedAndItsChildStillArrives(String name) throws IOException {
        CharacterModel model = CharacterModel.builder()
                .bone(Bone.builder(name).build())
                .bone(Bone.builder("hand").parent(0).position(0, 2, 0).build())
                .bone(Bone.builder("a-rather-long-name-too").build())
                .build();
        Motion.Builder motion = Motion.builder();
        motion.bone(name).key(0, new Vector3f(1, 0, 0), new Quaternionf());
        Puppet puppet = Puppet.of(model);
        puppet.play(reread(
                MotionBaker.builder(model).onWarning(warnings::add).build().toVmd(List.of(motion.build()))));
        assertThat(warnings).singleElement().asString().endsWith(": " + name);
        assertThat(puppet.bone(1).modelPosition(new Vector3f())).isEqualTo(new Vector3f(1, 2, 0));
    }

    @ParameterizedTest
    @CsvSource({"0, 20", "37, 71", "12.5, 40", "5000, 5002"})
    void aCutPlaysAsThatPartOfTheWhole(double start, double end) throws IOException {
        VmdDocument dance = Cat.danceDocument();
        Motion part = reread(MotionBaker.cut(dance, start / 30, end / 30));
        assertThat(part.lastFrame()).isLessThan((int) Math.ceil(end - start));
        assertSamePoses(Cat.model().asset(), reread(dance), start, part, (int) Math.ceil(end - start), false);
    }

    @Test
    void aCutKeepsTheCameraTheLightTheSwitchesAndANameThatEndsInsideALetter() throws IOException {
        String name = "とてもとても長い名前";
        VmdDocument whole = new VmdDocument();
        for (int frame : new int[] {0, 20, 30, 60}) {
            VmdCameraKey camera = new VmdCameraKey(frame).setCurve(100, 0, 30, 127);
            camera.target.x = frame;
            whole.cameraKeys.add(camera);
            VmdLightKey light = new VmdLightKey(frame);
            light.color.x = frame / 60f;
            whole.lightKeys.add(light);
            whole.addBoneKey(name, frame, new Vector3f(frame), new Quaternionf());
            whole.switchKeys.add(new VmdSwitchKey(frame).addIk("leg", frame == 20));
        }
        VmdDocument cut = MotionBaker.cut(whole, 10 / 30.0, 40 / 30.0);
        assertThat(cut.switchKeys)
                .extracting(key -> key.frame + " " + key.ik.get(0).isOn())
                .containsExactly("0 false", "10 true", "20 false");
        Motion part = reread(cut);
        Motion all = reread(whole);
        for (int frame = 0; frame < 30; frame++) {
            assertThat(part.camera(frame / 30.0, new CameraSample())
                            .eye()
                            .distance(all.camera((frame + 10) / 30.0, new CameraSample())
                                    .eye()))
                    .isLessThan(1e-4f);
            assertThat(part.light(frame / 30.0, new LightSample()).color().x())
                    .isCloseTo((frame + 10) / 60f, within(1e-5f));
        }
        assertSamePoses(
                CharacterModel.builder().bone(Bone.builder(name).build()).build(), all, 10, part, 30, false);
    }

    @Test
    void moreThanAnHourIsRefused() {
        MotionBaker baker =
                MotionBaker.builder(Cat.model().asset()).range(0, 3601).build();
        assertThatThrownBy(() -> baker.toVmd(List.of())).hasMessageContaining("may last an hour");
    }
}
