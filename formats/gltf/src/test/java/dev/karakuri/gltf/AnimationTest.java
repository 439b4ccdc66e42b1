package dev.karakuri.gltf;

import static dev.karakuri.gltf.Exports.chain;
import static dev.karakuri.gltf.Exports.drawn;
import static dev.karakuri.gltf.Exports.position;
import static dev.karakuri.gltf.Exports.triangle;
import static dev.karakuri.gltf.Exports.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import de.javagl.jgltf.model.AnimationModel;
import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CameraSample;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.testkit.GlbPlayer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest {
    private static final Vector3f STILL = new Vector3f();

    /** What float arithmetic in two libraries may add to a tolerance, in metres. */
    private static final float ROUNDING = 0.00002f;

    @TempDir
    static Path folder;

    private final Exports exports = new Exports(folder);

    @AfterAll
    static void everyFileIsValid() throws Exception {
        assertThat(new Exports(folder).findings()).isEmpty();
    }

    /** Ten seconds are more than one window of samples. The tip's vertex lies a metre from its bone. */
    @ParameterizedTest
    @CsvSource({"1, 0.0008", "2, 0.0008", "3, 0.005"})
    void theTipOfAStrandStaysWithinTheTolerance(int seed, float tolerance) throws IOException {
        int bones = 16;
        CharacterModel model = drawn(chain(bones, 1), triangle(SkinnedMesh.builder(), bones - 1, bones + 10, 0))
                .build();
        Random random = new Random(seed);
        Motion.Builder motion = Motion.builder();
        for (int bone = 0; bone < bones; bone++) {
            float pace = random.nextFloat(0.005f, 0.03f);
            for (int frame = 0; bone % 5 != 4 && frame <= 300; frame++) {
                float swing = 0.2f * (float) Math.sin(pace * frame + bone);
                Vector3f offset = new Vector3f(bone % 3 == 0 ? swing : 0, 0, 0);
                motion.bone(String.valueOf(bone))
                        .key(frame, offset, new Quaternionf().rotationXYZ(swing, swing * swing, 0.1f));
            }
        }
        GlbExporter glb =
                GlbExporter.builder(Loaded.of(model)).tolerance(tolerance).build();
        Puppet puppet = playing(model, motion.build());
        glb.addAnimation("sway").record(puppet, 10);
        GlbPlayer file = exports.of(glb);

        Vector3f tip = new Vector3f(0.24f, 0.88f, -0.08f);
        float worst = 0;
        for (int sample = 0; sample <= 1200; sample++) {
            puppet.seek(sample / 120.0);
            file.seek(0, sample / 120.0);
            Vector3f expected = puppet.bone(bones - 1).transform(new Matrix4f()).transformPosition(tip, new Vector3f());
            worst = Math.max(
                    worst,
                    world(file, bones - 1)
                            .transformPosition(tip, new Vector3f())
                            .distance(expected));
            for (int bone = 0; bone < bones; bone++) {
                worst = Math.max(
                        worst, position(file, bone).distance(puppet.bone(bone).position(new Vector3f())));
            }
        }
        assertThat(worst).isBetween(tolerance / 2, tolerance + ROUNDING);
        assertThat(channels(file, 0).stream()
                        .mapToInt(AnimationTest::keys)
                        .average()
                        .orElseThrow())
                .as("keys for 301 frames")
                .isLessThan(301);
    }

    @Test
    void aSteadyMoveKeepsItsEndsAndAStillBoneHasNoChannel() throws IOException {
        CharacterModel model = chain(3, 1).build();
        Motion.Builder motion = Motion.builder();
        motion.bone("1").key(0, STILL, new Quaternionf()).key(60, STILL, new Quaternionf().rotationZ(1));
        GlbPlayer file = exports.of(recorded(model, motion.build()));

        assertThat(channels(file, 0)).singleElement().satisfies(channel -> {
            assertThat(channel.getNodeModel().getName() + channel.getPath()).isEqualTo("1rotation");
            assertThat(keys(channel)).isEqualTo(2);
        });
        assertThat(file.duration(0)).isEqualTo(2);
    }

    @Test
    void aSpinGoesTheRightWayRoundBetweenSamples() throws IOException {
        CharacterModel model = chain(2, 5).build();
        Motion.Builder motion = Motion.builder();
        for (int turn = 0; turn <= 12; turn++) {
            motion.bone("0").key(10 * turn, STILL, new Quaternionf().rotationX(turn * (float) Math.PI / 2));
        }
        GlbPlayer file = exports.of(recorded(model, motion.build()));

        Puppet puppet = playing(model, motion.build());
        for (double time = 0; time < 4; time += 0.037) {
            puppet.seek(time);
            assertThat(position(file.seek(0, time), 1).distance(puppet.bone(1).position(new Vector3f())))
                    .isLessThan(0.0008f);
        }
    }

    @Test
    void anAppendedRotationIsPlayedOnce() throws IOException {
        CharacterModel model = chain(1, 1)
                .bone(Bone.builder("follower").append(0, 0.5f, true, false).build())
                .build();
        Motion.Builder motion = Motion.builder();
        motion.bone("0").key(0, STILL, new Quaternionf()).key(30, STILL, new Quaternionf().rotationZ(1));
        GlbPlayer file = exports.of(recorded(model, motion.build())).seek(0, 1);

        assertThat(world(file, 0).getEulerAnglesXYZ(new Vector3f()).z).isCloseTo(1, within(1e-5f));
        assertThat(world(file, 1).getEulerAnglesXYZ(new Vector3f()).z).isCloseTo(0.5f, within(1e-5f));
    }

    @Test
    void groupsReachTheWeightsOfTheirMembers() throws IOException {
        CharacterModel model = drawn(chain(1, 1), triangle(SkinnedMesh.builder(), 0, 0, 0))
                .morph(Morph.builder("smile", Morph.Kind.GROUP)
                        .member(1, 0.5f)
                        .member(2, 1)
                        .build())
                .morph(Morph.builder("eyes", Morph.Kind.VERTEX)
                        .vertex(0, 0, 0.1f, 0)
                        .build())
                .morph(Morph.builder("mouth", Morph.Kind.VERTEX)
                        .vertex(1, 0, 0.1f, 0)
                        .build())
                .build();
        Motion.Builder motion = Motion.builder();
        motion.morph("smile").key(0, 0).key(10, 1).key(30, 0);
        motion.morph("eyes").key(0, 0.25f);
        GlbPlayer file = exports.of(recorded(model, motion.build())).seek(0, 20 / 30.0);

        AnimationModel.Channel weights = channels(file, 0).get(0);
        assertThat(weights.getNodeModel().getWeights()).containsExactly(new float[] {0.5f, 0.5f}, within(1e-5f));
        assertThat(keys(weights)).isEqualTo(3);
    }

    @Test
    void oneAnimationUndoesWhatAnotherMoved() throws IOException {
        CharacterModel model = chain(2, 1).build();
        Motion.Builder pose = Motion.builder();
        pose.bone("1").key(0, new Vector3f(0, 0, 10), new Quaternionf());
        GlbExporter glb = recorded(model, pose.build());
        glb.addAnimation("never recorded");
        glb.addAnimation("motion").record(Puppet.of(model), 3);
        GlbPlayer file = exports.of(glb);

        assertThat(file.at("/animations").findValuesAsText("name")).containsExactly("motion", "motion_2");
        assertThat(file.duration(0)).as("a pose lasts a frame").isCloseTo(1 / 30.0, within(1e-6));
        assertThat(position(file.seek(0, 0), 1).z).isCloseTo(-0.8f, within(1e-6f));
        assertThat(position(file.seek(1, 0), 1).z).isCloseTo(0, within(1e-6f));
    }

    @Test
    void anAnimationInWhichNothingMovesKeepsItsLength() throws IOException {
        CharacterModel model = CharacterModel.builder().build();
        Motion.Builder motion = Motion.builder();
        motion.morph("absent").key(45, 1);
        motion.visibility().key(0, true).key(10, false);
        GlbExporter glb = recorded(model, motion.build());

        assertThat(exports.of(glb).duration(0)).isEqualTo(1.5);
        assertThat(glb.warnings()).map(Problem::code).containsExactly("gltf-visibility");
    }

    @Test
    void aCallerSteersBetweenRecordingsAndWritesAtAnyTime() throws IOException {
        CharacterModel model = chain(2, 10).build();
        GlbExporter glb = GlbExporter.of(Loaded.of(model));
        GlbAnimation animation = glb.addAnimation("circle");
        Puppet puppet = Puppet.of(model);
        animation.record(puppet, 0);
        for (int sample = 1; sample <= 60; sample++) {
            puppet.root().setPosition(Math.sin(sample / 20.0), 0, 0).setYaw(sample / 20f);
            animation.record(puppet, 1 / 60.0);
            if (sample == 30) {
                assertThat(exports.of(glb).duration(0)).isEqualTo(0.5);
            }
        }

        assertThat(world(exports.of(glb).seek(0, 1), 1).equals(puppet.bone(1).transform(new Matrix4f()), 1e-5f))
                .isTrue();
        assertThat(bytes(glb)).isEqualTo(bytes(glb));
    }

    @Test
    void theCameraMovesZoomsAndCutsCleanly() throws IOException {
        Motion.Builder builder = Motion.builder();
        builder.camera()
                .key(0, new Vector3f(0, 10, 0), new Vector3f(), -45, 30, true)
                .key(20, new Vector3f(2, 12, 0), new Vector3f(0.3f, 1, 0.2f), -30, 30, true)
                .key(21, new Vector3f(0, 5, 0), new Vector3f(-0.2f, 3.1f, 0), -20, 60, true)
                .key(50, new Vector3f(0, 5, 3), new Vector3f(0, 4, 0), -20, 45, false);
        Motion motion = builder.build();
        GlbExporter glb = GlbExporter.of(Loaded.of(chain(1, 1).build()));
        glb.addAnimation("shot").setCamera(motion, 10 / 30.0, 40 / 30.0);
        GlbPlayer file = exports.of(glb);

        int node = file.at("/animations/0/channels/0/target/node").asInt();
        for (double frame : new double[] {10, 13.5, 20, 20.5, 20.9, 21, 21.5, 37, 50}) {
            CameraSample expected = motion.camera(frame / 30, new CameraSample());
            Matrix4f played = world(file.seek(0, (frame - 10) / 30), node);
            assertThat(played.getTranslation(new Vector3f()).distance(expected.eye()))
                    .as("frame " + frame)
                    .isLessThan(0.001f);
            assertThat(played.transformDirection(new Vector3f(0, 0, -1)).distance(expected.direction()))
                    .isLessThan(0.001f);
            assertThat(played.transformDirection(new Vector3f(0, 1, 0)).distance(expected.up()))
                    .isLessThan(0.001f);
        }
        assertThat(file.at("/cameras/0/perspective/yfov").asDouble()).isCloseTo(Math.PI / 6, within(1e-6));
        assertThat(file.at("/extensionsUsed")).isEmpty();
        assertThat(glb.warnings()).map(Problem::code).containsExactly("gltf-zoom", "gltf-orthographic");

        glb = GlbExporter.builder(Loaded.of(chain(1, 1).build())).zoom(true).build();
        glb.addAnimation("shot").setCamera(motion, 10 / 30.0, 40 / 30.0);
        file = exports.of(glb);
        assertThat(file.at("/animations/0").findValuesAsText("pointer")).containsExactly("/cameras/0/perspective/yfov");
        assertThat(GlbPlayer.floats(channels(file, 0).get(2).getSampler().getOutput()))
                .startsWith((float) (Math.PI / 6))
                .contains((float) (Math.PI / 3))
                .endsWith((float) (Math.PI / 4));
        assertThat(glb.warnings()).map(Problem::code).containsExactly("gltf-orthographic");
    }

    @Test
    void refusesBadCalls() {
        Loaded<CharacterModel> model = Loaded.of(chain(1, 1).build());
        GlbAnimation animation = GlbExporter.of(model).addAnimation("a");
        Puppet puppet = Puppet.of(model.asset());

        for (double seconds : new double[] {-1, Double.NaN, 3601}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> animation.record(puppet, seconds))
                    .withMessageContaining("seconds");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animation.record(Puppet.of(chain(1, 1).build()), 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animation.setCamera(Motion.builder().build(), 0, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GlbExporter.builder(model).sampleRate(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GlbExporter.builder(model).tolerance(Float.NaN));
        assertThat(puppet.time()).isZero();
    }

    private static Puppet playing(CharacterModel model, Motion motion) {
        Puppet puppet = Puppet.of(model);
        puppet.play(motion);
        return puppet;
    }

    private static GlbExporter recorded(CharacterModel model, Motion motion) {
        GlbExporter glb = GlbExporter.of(Loaded.of(model));
        glb.addAnimation("motion").record(playing(model, motion), motion.duration());
        return glb;
    }

    private static List<AnimationModel.Channel> channels(GlbPlayer file, int animation) {
        return file.model().getAnimationModels().get(animation).getChannels();
    }

    private static int keys(AnimationModel.Channel channel) {
        return channel.getSampler().getInput().getCount();
    }

    private static byte[] bytes(GlbExporter glb) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        glb.write(out);
        return out.toByteArray();
    }
}
