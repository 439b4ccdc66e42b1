package dev.karakuri.cli.convert;

import static dev.karakuri.cli.Run.karakuri;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.cli.Run;
import dev.karakuri.content.Cat;
import dev.karakuri.mmd.VmdBoneKey;
import dev.karakuri.mmd.VmdCameraKey;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.testkit.Corpus;
import dev.karakuri.testkit.GlbPlayer;
import dev.karakuri.testkit.GltfValidator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlbTest {
    private static final double MILLIMETRE = 0.001;

    @TempDir
    Path folder;

    @Test
    void motionsWithoutAModelPlayOnTheCat() throws Exception {
        Path file = convert(camera(), "builtin:walk", "builtin:idle");
        GlbPlayer glb = new GlbPlayer(file);

        assertThat(glb.at("/animations").findValuesAsText("name")).containsExactly("walk", "idle", "shot");
        assertThat(glb.duration(0)).isCloseTo(Cat.walk().duration(), within(1e-6));
        assertThat(glb.at("/animations/2/channels")).hasSize(2);
        assertThat(glb.at("/cameras")).hasSize(1);
        assertThat(worstJoint(glb, 0, Cat.walk().lastFrame(), "builtin:cat", "builtin:walk", "--physics"))
                .isLessThan(MILLIMETRE);
        assertThat(GltfValidator.findings(List.of(file))).isEmpty();
    }

    @Test
    void aRangeStartsAtZeroWithThePhysicsOfTheWholeMotion() throws IOException {
        GlbPlayer glb = new GlbPlayer(convert("builtin:dance", "--frames", "45:75"));

        assertThat(glb.duration(0)).isCloseTo(1 - 1 / 120.0, within(1e-6));
        assertThat(worstJoint(glb, 45, 74.75, "builtin:cat", "builtin:dance", "--physics"))
                .isLessThan(MILLIMETRE);
        assertThat(worstJoint(glb, 45, 74.75, "builtin:cat", "builtin:dance")).isGreaterThan(5 * MILLIMETRE);
    }

    @Test
    void namesAndLegsAreFittedAsInPose() throws IOException {
        VmdDocument document = new VmdDocument();
        document.boneKeys.add(boneKey("center", 0));
        document.boneKeys.add(boneKey("center", 20));
        Path motion = write(document, "english.vmd");
        GlbPlayer glb = new GlbPlayer(convert(motion, "--loose-names", "--fit", "--no-physics"));

        assertThat(worstJoint(glb, 0, 20, "builtin:cat", motion, "--loose-names", "--fit"))
                .isLessThan(MILLIMETRE);
        assertThat(worstJoint(glb, 0, 20, "builtin:cat", motion, "--loose-names"))
                .isGreaterThan(5 * MILLIMETRE);
        assertThat(karakuri("convert", motion, "-o", folder.resolve("strict.glb"))
                        .err())
                .contains("--loose-names");
    }

    @Test
    void aModelAloneHasNoAnimationAndSaysWhatIsLost() throws IOException {
        Path file = folder.resolve("cat.GLB");
        Run run = karakuri("convert", "builtin:cat", "-o", file);

        assertThat(run.status()).isZero();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("glTF has no toon ramps");
        assertThat(new GlbPlayer(file).at("/animations")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "builtin:cat builtin:cat, 2, one model",
        "builtin:walk --fps 0, 2, --fps",
        "builtin:walk --tolerance NaN, 2, --tolerance",
        "builtin:walk --frames 9:3, 2, --frames",
        "builtin:walk --frames 0:999999, 2, an hour",
        "builtin:explosion, 1, is an effect"
    })
    void aRefusalLeavesTheOlderFile(String arguments, int status, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("old.glb"), "old");
        Run run = karakuri(join(List.of("convert", "-o", file), (Object[]) arguments.split(" ")));

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(message);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.glb");
    }

    @Test
    void aStrayKeyFarAheadAsksForARange() throws IOException {
        VmdDocument document = new VmdDocument();
        document.boneKeys.add(boneKey("センター", 5_000_000));
        Path motion = write(document, "long.vmd");
        Run run = karakuri("convert", motion, "-o", folder.resolve("long.glb"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("long.vmd", "--frames");
        assertThat(new GlbPlayer(convert(motion, "--frames", "4000000:4000010")).duration(0))
                .isBetween(0.3, 1 / 3.0);
    }

    @Test
    void everyCorpusModelIsValid() throws Exception {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> all = Files.walk(Corpus.path("mmd/models"))) {
            for (Path model :
                    all.filter(path -> path.toString().matches(".*\\.pm[dx]")).toList()) {
                files.add(convert(
                        model,
                        motion("wavefile"),
                        motion("wavefile_camera"),
                        Corpus.path("mmd/poses/keitel_01.vpd"),
                        "--frames",
                        "0:10"));
            }
        }

        assertThat(files).hasSizeGreaterThan(10);
        assertThat(GltfValidator.findings(files)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "low_miku/miku.pmd, motions/wavefile.vmd, 0, 300, true",
        "uka/MS_Uka.pmx, motions/wavefile.vmd, 1200, 1500, false",
        "gene/Gene.pmx, motions/gene_laugh.vmd, 0, 60, true",
        "mokou/mokou_A.pmd, poses/keitel_05.vpd, 0, 1, false",
        "tiny/append_bone.pmx, motions/append_bone.vmd, 0, 6, false"
    })
    void corpusJointsMatchPose(String modelName, String motionName, int start, int end, boolean physics)
            throws IOException {
        List<Object> files = List.of(Corpus.path("mmd/models/" + modelName), Corpus.path("mmd/" + motionName));
        List<Object> range = List.of(join(files, "--frames", start + ":" + end));
        GlbPlayer glb = new GlbPlayer(convert(physics ? range.toArray() : join(range, "--no-physics")));

        assertThat(worstJoint(glb, start, end - 0.25, physics ? join(files, "--physics") : files.toArray()))
                .isLessThan(MILLIMETRE);
    }

    /** The farthest, in metres, that the first animation puts a joint from where {@code pose} does, on quarter frames. */
    private static double worstJoint(GlbPlayer glb, double start, double last, Object... poseArguments)
            throws IOException {
        String frames = DoubleStream.iterate(
                        last, frame -> frame >= start, frame -> frame - (last - start > 50 ? 3.25 : 0.75))
                .sorted()
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(","));
        Run pose = karakuri(join(List.of("pose", "--frames", frames, "--vertex-step", 1_000_000), poseArguments));
        assertThat(pose.json().get("frames")).as(pose.err()).isNotEmpty();
        double worst = 0;
        for (JsonNode frame : pose.json().get("frames")) {
            glb.seek(0, (frame.get("frame").asDouble() - start) / 30);
            for (int bone = 0; bone < frame.get("bones").size(); bone++) {
                JsonNode at = frame.get("bones").get(bone).get("position");
                Vector3f expected = new Vector3f(
                        at.get(0).floatValue(),
                        at.get(1).floatValue(),
                        -at.get(2).floatValue());
                float[] played = glb.world(bone);
                worst = Math.max(worst, expected.mul(0.08f).distance(played[12], played[13], played[14]));
            }
        }
        return worst;
    }

    private Path convert(Object... arguments) throws IOException {
        Path file = Files.createTempFile(folder, "out", ".glb");
        Run run = karakuri(join(List.of("convert", "-o", file), arguments));
        assertThat(run.status()).as(run.err()).isZero();
        return file;
    }

    private static Object[] join(List<Object> first, Object... rest) {
        return Stream.concat(first.stream(), Stream.of(rest)).toArray();
    }

    private static Path motion(String name) {
        return Corpus.path("mmd/motions/" + name + ".vmd");
    }

    /** A key that is a tenth of a unit to the side for each frame, up to 2. */
    private static VmdBoneKey boneKey(String bone, int frame) {
        VmdBoneKey key = new VmdBoneKey(bone, frame);
        key.offset.set(Math.min(2, frame / 10f), 0, 0);
        return key;
    }

    private Path camera() throws IOException {
        VmdDocument document = new VmdDocument();
        document.cameraKeys.add(new VmdCameraKey(0));
        return write(document, "shot.vmd");
    }

    private Path write(VmdDocument document, String name) throws IOException {
        return Files.write(folder.resolve(name), document.toBytes());
    }
}
