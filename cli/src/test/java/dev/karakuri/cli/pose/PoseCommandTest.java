package dev.karakuri.cli.pose;

import static dev.karakuri.cli.pose.Poses.indexOf;
import static dev.karakuri.cli.pose.Poses.pose;
import static dev.karakuri.cli.pose.Poses.position;
import static dev.karakuri.cli.pose.Poses.vector;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.cli.Run;
import dev.karakuri.content.Cat;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.VmdCameraKey;
import dev.karakuri.mmd.VmdDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoseCommandTest {
    private static final String LONG_NAME = "右スカート前飾り紐";
    private static final String AWKWARD_NAME = "\"quoted\" \\ \n";

    @TempDir
    Path folder;

    @Test
    void framesComeInTheOrderAskedAndNamesStayText() throws IOException {
        JsonNode frames = pose(slide(LONG_NAME), model(), "--frames", "7.5,0:2,99");
        assertThat(frames.findValuesAsText("frame")).containsExactly("7.5", "0", "1", "99");
        assertThat(position(frames.get(0), 0).x).isEqualTo(7.5);
        assertThat(position(frames.get(3), 0).x).isEqualTo(10);
        assertThat(frames.at("/0/bones/2/name").asText()).isEqualTo(AWKWARD_NAME);
    }

    @Test
    void anUnboundTrackIsListedWithAdviceAndBindsUnderLooseNames() throws IOException {
        Run strict = Run.karakuri("pose", model(), slide("左足IK"), "--frames", 10);
        assertThat(strict.err()).contains("左足IK", "--loose-names");
        assertThat(position(strict.json().at("/frames/0"), 1).x).isZero();
        assertThat(position(
                                pose(model(), slide("左足IK"), "--frames", 10, "--loose-names")
                                        .get(0),
                                1)
                        .x)
                .isEqualTo(10);
    }

    @Test
    void fitScalesMovementByLegLengthAndAMotionAlonePlaysOnTheCat() throws IOException {
        JsonNode frame = pose(slide("センター"), "--frames", 10, "--fit").get(0);
        assertThat(position(frame, indexOf(frame, "センター")).x)
                .isCloseTo(10 * Cat.model().asset().legLength() / 9.42, within(1e-3));
    }

    @Test
    void aCameraFileIsUsedAsTheCamera() throws IOException {
        VmdDocument document = new VmdDocument();
        VmdCameraKey key = new VmdCameraKey(0);
        key.target.set(1, 2, 3);
        key.distance = -10;
        document.cameraKeys.add(key);
        Path camera = Files.write(folder.resolve("camera.vmd"), document.toBytes());
        assertThat(vector(pose(model(), camera, "--frames", 0).at("/0/camera/eye"))
                        .distance(1, 2, -7))
                .isZero();
        assertThat(pose(camera, "--frames", 0).at("/0/bones")).isEmpty();
    }

    @Test
    void physicsMovesTheCatAlikeAtAnyFrameRateAndInAnyOrder() throws IOException {
        JsonNode slow = pose("builtin:dance", "--frames", "40,20", "--physics", "--fps", 24);
        JsonNode fast = pose("builtin:dance", "--frames", "20,40", "--physics", "--fps", 144);
        assertThat(slow.get(0))
                .isEqualTo(fast.get(1))
                .isNotEqualTo(pose("builtin:dance", "--frames", 40).get(0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "builtin:cat | 2 | --frames",
                "--frames NaN | 2 | NaN",
                "--frames=-1 | 2 | -1",
                "--frames 1,,2 | 2 | not a frame",
                "--frames 5:5 | 2 | 5:5",
                "--frames 0 --fps 0 | 2 | --fps is 0",
                "--frames 0 --vertex-step 0 | 2 | --vertex-step is 0",
                "builtin:cat builtin:cat --frames 0 | 2 | takes one",
                "absent.pmx --frames 0 | 1 | absent.pmx",
                "builtin:explosion --frames 0 | 1 | is an effect"
            })
    void aFailureNamesItsCauseAndPrintsNoResult(String arguments, int status, String cause) {
        Run run = Run.karakuri(Stream.of(("pose " + arguments).split(" ", -1)).toArray());
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
    }

    private Path model() throws IOException {
        PmxDocument model = new PmxDocument();
        Stream.of(LONG_NAME, "左足ＩＫ", AWKWARD_NAME).forEach(name -> model.addBone(name, -1, 0, 0, 0));
        return Files.write(folder.resolve("model.pmx"), model.toBytes());
    }

    /** Moves a bone 10 units along X in 10 frames. */
    private Path slide(String bone) throws IOException {
        VmdDocument motion = new VmdDocument();
        motion.addBoneKey(bone, 0, new Vector3f(), new Quaternionf());
        motion.addBoneKey(bone, 10, new Vector3f(10, 0, 0), new Quaternionf());
        return Files.write(folder.resolve("slide.vmd"), motion.toBytes());
    }
}
