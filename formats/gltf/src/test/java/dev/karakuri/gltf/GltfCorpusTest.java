package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Real files against the values that three.js gives for them. */
class GltfCorpusTest {
    private static final double TOLERANCE = 0.002;

    @Test
    void trianglesAndClipsAreThoseOfTheReference() throws IOException {
        int checked = 0;
        for (Map<String, String> row : Corpus.table("gltf/expected/counts.tsv")) {
            String file = row.get("file");
            if (file.endsWith(".bvh")) {
                continue;
            }
            CharacterModel model = build(file);
            assertThat(model.mesh().triangleCount()).as(file).isEqualTo(Integer.parseInt(row.get("triangles")));
            assertThat(model.clips()).as(file).hasSize(Integer.parseInt(row.get("clips")));
            for (int clip = 0; clip < model.clips().size(); clip++) {
                assertThat(model.clips().get(clip).duration())
                        .as("%s, clip %d", file, clip)
                        .isCloseTo(Double.parseDouble(row.get("seconds").split(",", -1)[clip]), within(0.001));
            }
            checked++;
        }
        assertThat(checked).isGreaterThan(50);
    }

    @Test
    void posedVerticesAreThoseOfTheReference() throws IOException {
        Map<String, CharacterModel> models = new HashMap<>();
        for (Map<String, String> row : Corpus.table("gltf/expected/vertices.tsv")) {
            String file = row.get("file");
            if (!models.containsKey(file)) {
                models.put(file, build(file));
            }
            CharacterModel model = models.get(file);
            Motion clip = row.get("clip").isEmpty() ? null : model.clips().get(Integer.parseInt(row.get("clip")));
            List<Vector3f> ours = Posed.vertices(model, clip, Double.parseDouble(row.get("seconds")));
            double allowed = TOLERANCE * Double.parseDouble(row.get("size"));
            String what = file + ", clip " + row.get("clip") + " at " + row.get("seconds");
            Vector3f min = new Vector3f(Float.MAX_VALUE);
            Vector3f max = new Vector3f(-Float.MAX_VALUE);
            ours.forEach(vertex -> {
                min.min(vertex);
                max.max(vertex);
            });
            assertThat((double) min.distance(point(row.get("min")))).as(what).isLessThan(allowed);
            assertThat((double) max.distance(point(row.get("max")))).as(what).isLessThan(allowed);
            for (String point : row.get("points").split(" ", -1)) {
                assertThat(ours.stream()
                                .mapToDouble(point(point)::distance)
                                .min()
                                .orElseThrow())
                        .as(what)
                        .isLessThan(allowed);
            }
        }
        assertThat(models).hasSizeGreaterThan(45);
    }

    @Test
    void realCharactersLoadWithTheirImagesAndNoWarning() throws IOException {
        for (String file : List.of("models/knight.glb", "models/godette.vrm", "models/sword/sword_1handed.gltf")) {
            Loaded<CharacterModel> model = Gltf.loadModel(Corpus.path("gltf/" + file));
            assertThat(model.warnings()).as(file).isEmpty();
            assertThat(model.images().keySet())
                    .isNotEmpty()
                    .isEqualTo(model.asset().textureNames());
        }
    }

    private static CharacterModel build(String file) throws AssetException {
        return Gltf.loadModelWithoutImages(GltfDocument.load(Corpus.path("gltf/" + file)))
                .asset();
    }

    private static Vector3f point(String text) {
        String[] parts = text.split(",", -1);
        return new Vector3f(Float.parseFloat(parts[0]), Float.parseFloat(parts[1]), Float.parseFloat(parts[2]));
    }
}
