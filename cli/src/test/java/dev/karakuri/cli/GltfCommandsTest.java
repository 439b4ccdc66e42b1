package dev.karakuri.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** glTF in the commands, on our own export of the cat and on a small VRM 0.x. */
class GltfCommandsTest {
    @TempDir
    static Path folder;

    private static Path cat = Path.of("");

    @BeforeAll
    static void export() {
        cat = folder.resolve("cat.glb");
        done("convert", "builtin:wave", "builtin:walk", "--no-physics", "--fps", 30, "-o", cat);
    }

    private static Run done(Object... args) {
        Run run = Run.karakuri(args);
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private static JsonNode report(Object file) throws IOException {
        return done("inspect", file, "--json").json().at("/files/0");
    }

    /** The place of a bone 0.4 s into a motion. */
    private static Vector3f place(String bone, Object... args) throws IOException {
        Object[] all = Stream.of(new Object[] {"pose", "--at", 0.4}, args)
                .flatMap(Stream::of)
                .toArray();
        for (JsonNode each : done(all).json().at("/frames/0/bones")) {
            if (each.get("name").asText().equals(bone)) {
                JsonNode place = each.get("position");
                return new Vector3f(
                        place.get(0).floatValue(),
                        place.get(1).floatValue(),
                        place.get(2).floatValue());
            }
        }
        throw new AssertionError("no bone " + bone);
    }

    @Test
    void inspectListsClipsAndTheHumanoid() throws IOException {
        JsonNode report = report(cat);
        assertThat(report.get("kind").asText()).isEqualTo("model");
        assertThat(report.get("clips").findValuesAsText("name")).containsExactly("wave", "walk");
        assertThat(report.at("/humanoid/leftLowerLeg").asText()).isEqualTo("左ひざ");
        JsonNode asMotion = done("inspect", "--motion", cat, "--json").json().at("/files/0");
        assertThat(asMotion.get("kind").asText()).isEqualTo("motion");
        assertThat(asMotion.at("/counts/boneKeys").asInt()).isPositive();
    }

    @Test
    void aClipIsPickedByNameOrIndexFromTheMotionFileOrTheModel() throws IOException {
        Vector3f walking = place("左足首", "builtin:walk", "--world");
        assertThat(place("左足首", cat, "--clip", "WALK").distance(walking)).isLessThan(0.002f);
        assertThat(place("左足首", cat, "--motion", cat, "--clip", 1, "--world").distance(walking))
                .isLessThan(0.002f);
        assertThat(place("左足首", cat).distance(place("左足首", "builtin:cat", "--world")))
                .isLessThan(1e-5f);
        assertThat(place("右手首", cat, "--motion", cat))
                .isEqualTo(place("右手首", cat, "--clip", 0))
                .isNotEqualTo(place("右手首", cat));
    }

    @Test
    void aZipGivenAsAMotionStandsForItsMotionAndNotForTheModelBesideIt() throws IOException {
        Path walk = folder.resolve("zipped.vmd");
        done("convert", "builtin:walk", "-o", walk);
        Map<String, byte[]> files = Map.of("sample.glb", Files.readAllBytes(cat), "walk.vmd", Files.readAllBytes(walk));
        Path zip = Files.write(folder.resolve("download.zip"), Zips.of(StandardCharsets.UTF_8, files));
        assertThat(place("左足首", "--motion", zip)).isEqualTo(place("左足首", walk));
    }

    @Test
    void aVmdOfARigThatIsNoHumanoidSaysWhyNothingMoves() throws IOException {
        Files.writeString(folder.resolve("crane.gltf"), """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "arm", "mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                 "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"},
                               {"componentType": 5126, "count": 1, "type": "SCALAR"},
                               {"componentType": 5126, "count": 1, "type": "VEC3"}],
                 "animations": [{"samplers": [{"input": 1, "output": 2}],
                                 "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]}
                """);
        assertThat(done("convert", folder.resolve("crane.gltf"), "-o", folder.resolve("crane.vmd"))
                        .err())
                .contains("crane.gltf: cannot be retargeted");
    }

    @Test
    void aClipThatIsNotThereIsAFailureThatListsTheOthers() {
        Run run = Run.karakuri("pose", cat, "--clip", "wlak", "--at", 0);
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("cat.glb", "\"wave\", \"walk\"");
        assertThat(Run.karakuri("pose", "--motion", "builtin:cat", "--at", 0).err())
                .contains("no clips");
        assertThat(Run.karakuri("pose", cat, "--at", 0, "--frames", 0).status()).isEqualTo(2);
        assertThat(Run.karakuri("pose", cat, "--at", "NaN").status()).isEqualTo(2);
    }

    @Test
    void aVrm0IsTurnedOnlyInTheWorldAndShowsItsTerms() throws IOException {
        Path vrm = Files.writeString(folder.resolve("old.vrm"), """
                {"asset": {"version": "2.0"}, "nodes": [{"name": "n", "translation": [1, 2, 3]}],
                 "extensions": {"VRM": {"meta": {"licenseName": "CC0"}}}}""");
        assertThat(place("n", vrm).distance(1, 2, 3)).isLessThan(1e-5f);
        assertThat(place("n", vrm, "--world").distance(-1, 2, -3)).isLessThan(1e-5f);
        assertThat(done("inspect", vrm).out()).contains("VRM 0.x", "licenseName: CC0");
        assertThat(report(vrm).has("humanoid")).isFalse();
    }

    @Test
    void convertAddsPicksAndCutsClips() throws IOException {
        Path out = folder.resolve("out.glb");
        done("convert", cat, "builtin:idle", "--fps", 5, "--max-morphs", 2, "-o", out);
        assertThat(report(out).get("clips").findValuesAsText("name")).containsExactly("idle", "wave", "walk");
        assertThat(report(out).at("/counts/morphs").asInt()).isEqualTo(2);
        done("convert", out, "--clip", "walk", "--fps", 30, "-o", out);
        assertThat(report(out).get("clips").findValuesAsText("name")).containsExactly("walk");
        assertThat(place("左足首", out, "--clip", 0).distance(place("左足首", cat, "--clip", "walk")))
                .isLessThan(0.002f);
        done("convert", cat, "--frames", "0:16", "--fps", 30, "-o", out);
        assertThat(report(out).get("clips").findValuesAsText("seconds")).containsExactly("0.5", "0.5");
    }

    @Test
    void aClipBecomesAVmdForStandardBones() throws IOException {
        Path vmd = folder.resolve("wave.vmd");
        done("convert", cat, "-o", vmd);
        Puppet standard = Puppet.of(CharacterModel.standardMmdSkeleton());
        standard.play(Mmd.loadMotion(vmd).asset());
        standard.seek(0.4);
        Vector3f forearm = standard.bone("右手首")
                .position(new Vector3f())
                .sub(standard.bone("右ひじ").position(new Vector3f()));
        Vector3f original = place("右手首", cat, "--clip", 0).sub(place("右ひじ", cat, "--clip", 0));
        assertThat(Math.toDegrees(forearm.angle(original))).isLessThan(3);
        assertThat(Run.karakuri("convert", cat, "-o", folder.resolve("cat.pmx")).err())
                .contains("only to .glb");
    }

    @Test
    void aModelsOwnClipPlaysUnderAFace() throws IOException {
        VmdDocument smile = new VmdDocument();
        smile.addMorphKey("まばたき", 0, 0.5f);
        Path face = Files.write(folder.resolve("face.vmd"), smile.toBytes());
        for (Object clip : List.of("walk", 1, 0)) {
            JsonNode alone =
                    done("pose", cat, "--clip", clip, "--at", 0.4).json().at("/frames/0");
            JsonNode both =
                    done("pose", cat, face, "--clip", clip, "--at", 0.4).json().at("/frames/0");
            assertThat(both.get("bones")).isEqualTo(alone.get("bones"));
            assertThat(both.get("morphs").toString()).contains("{\"name\":\"まばたき\",\"weight\":0.5}");
        }
        assertThat(Run.karakuri("pose", cat, face, "--clip", "wlak", "--at", 0).err())
                .contains("cat.glb", "\"wave\", \"walk\"");
        assertThat(Run.karakuri("pose", cat, "builtin:idle", "--clip", 1, "--at", 0)
                        .err())
                .contains("builtin:idle: has no clip");
    }
}
