package dev.karakuri.cli.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.MapObjects;
import com.badlogic.gdx.maps.objects.EllipseMapObject;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TmjMapLoader;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.cli.Run;
import dev.karakuri.content.BuiltinPlants;
import dev.karakuri.gltf.Gltf;
import dev.karakuri.scatter.ScatterEdits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The outputs for level editors and engines, against the JSON of the same discs. */
class LevelOutputTest {
    private static final String ODD_NAME = "r<o>&\"岩";

    @TempDir
    Path folder;

    private Run scatter(String output, Object... more) {
        List<Object> args = new ArrayList<>(List.of(
                "scatter",
                "--area",
                "0,0,30,20",
                "--coverage",
                "0.3",
                "--kind",
                "oak=1:2",
                "--kind",
                ODD_NAME + "=0.5:1",
                "-o",
                folder.resolve(output)));
        args.addAll(List.of(more));
        return Run.karakuri(args.toArray());
    }

    private JsonNode discs(Object... more) throws IOException {
        assertThat(scatter("a.json", more).status()).isZero();
        return new ObjectMapper().readTree(folder.resolve("a.json").toFile()).get("discs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmx", "a.tmj"})
    void libGdxReadsEachDiscAsAnEllipseOfItsKind(String name) throws IOException {
        JsonNode discs = discs();
        assertThat(scatter(name).status()).isZero();
        BaseTiledMapLoader.Parameters asStored = new BaseTiledMapLoader.Parameters();
        asStored.flipY = false;
        String file = folder.resolve(name).toString();
        MapObjects objects = (name.endsWith("x")
                        ? new TmxMapLoader(FileHandle::new).load(file, asStored)
                        : new TmjMapLoader(FileHandle::new).load(file, asStored))
                .getLayers()
                .get("scatter")
                .getObjects();
        assertThat(objects.getCount()).isEqualTo(discs.size()).isGreaterThan(20);
        for (int i = 0; i < discs.size(); i++) {
            EllipseMapObject object = (EllipseMapObject) objects.get(i);
            double radius = object.getEllipse().width / 2;
            assertThat(new double[] {object.getEllipse().x + radius, object.getEllipse().y + radius, radius})
                    .containsExactly(
                            new double[] {
                                discs.get(i).get("x").asDouble(),
                                discs.get(i).get("y").asDouble(),
                                discs.get(i).get("radius").asDouble()
                            },
                            within(1e-5));
            assertThat(object.getProperties().get("disc"))
                    .isEqualTo(discs.get(i).get("id").asText());
            assertThat(object.getProperties().get("type"))
                    .isEqualTo(discs.get(i).get("kind").asText());
        }
    }

    @Test
    void aGlbHasAModelOrAFlatDiscOnEachDisc() throws IOException {
        JsonNode discs = discs();
        assertThat(scatter("a.glb", "--model", "oak=builtin:rock").status()).isZero();
        SkinnedMesh mesh = Gltf.loadModel(folder.resolve("a.glb")).asset().mesh();
        List<Vector3f> points = new ArrayList<>();
        for (int i = 0; i < mesh.vertexCount(); i++) {
            points.add(mesh.position(i, new Vector3f()).mul(0.08f, 0, -0.08f));
        }
        int triangles = 0;
        for (JsonNode disc : discs) {
            triangles += disc.get("kind").asText().equals("oak")
                    ? BuiltinPlants.named("rock").asset().mesh().triangleCount()
                    : 24;
            double radius = disc.get("radius").asDouble();
            assertThat(points)
                    .anyMatch(point -> Math.abs(point.distance(
                                            disc.get("x").floatValue(),
                                            0,
                                            disc.get("y").floatValue())
                                    - radius)
                            < 1e-4);
        }
        assertThat(mesh.triangleCount()).isEqualTo(triangles);
    }

    @Test
    void storedEditsAreApplied() throws IOException {
        JsonNode before = discs();
        Path edits = Files.writeString(
                folder.resolve("a.edits"),
                ScatterEdits.none()
                        .remove(Long.parseUnsignedLong(before.get(0).get("id").asText(), 16))
                        .toText());
        assertThat(discs("--edits", edits)).hasSize(before.size() - 1).doesNotContain(before.get(0));
        Files.writeString(edits, "karakuri-scatter-edits 9");
        Run run = scatter("b.json", "--edits", edits);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("a.edits", "line 1", "version is 9");
    }

    @ParameterizedTest
    @CsvSource({
        "a.csv, builtin:fir, 2, ends in .glb",
        "a.glb, elm=builtin:fir, 2, no kind is named 'elm'",
        "a.glb, builtin:elm, 1, no built-in model",
        "a.glb, gone.glb, 1, gone.glb"
    })
    void aBadModelIsRefusedByNameAndNothingIsWritten(String output, String model, int status, String message) {
        Run run = scatter(output, "--model", model);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }
}
