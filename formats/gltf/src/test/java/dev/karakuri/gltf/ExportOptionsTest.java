package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportOptionsTest {
    private static final Loaded<CharacterModel> BONE =
            Loaded.of(Exports.chain(1, 1).build());

    @TempDir
    Path folder;

    private JsonNode surface(ToonMaterial.Builder material, Map<String, ArgbImage> images) throws IOException {
        CharacterModel model = Exports.chain(1, 1)
                .mesh(Exports.triangle(SkinnedMesh.builder(), 0, 0, 0).build())
                .material(material.build())
                .build();
        return new Exports(folder)
                .of(GlbExporter.of(Loaded.of(model, images, List.of())))
                .at("/materials/0/pbrMetallicRoughness");
    }

    /** The map is red within its disc, and green in the corners that no ball shows. */
    @ParameterizedTest
    @CsvSource({"MULTIPLY,1,1,0", "ADD,0,1,0"})
    void aSphereMapTintsWithTheMeanOfItsDisc(ToonMaterial.SphereMode mode, float ambient, double red, double green)
            throws IOException {
        int[] pixels = new int[32 * 32];
        Arrays.fill(pixels, 0xFFFF0000);
        pixels[0] = 0xFF00FF00;
        JsonNode surface = surface(
                ToonMaterial.builder("a", 1)
                        .diffuse(0, 0, 0, 1)
                        .ambient(ambient, ambient, ambient)
                        .sphere("s.png", mode),
                Map.of("s.png", ArgbImage.wrap(32, 32, pixels)));
        double[] colour = surface.get("baseColorFactor")
                .valueStream()
                .mapToDouble(JsonNode::asDouble)
                .toArray();
        assertThat(colour).containsExactly(new double[] {red, green, 0, 1}, within(1e-6));
    }

    /** An exponent of 30 is a microfacet alpha of a quarter. */
    @ParameterizedTest
    @CsvSource({"1,0.5", "0.5,0.75"})
    void aDimmerHighlightIsRougher(float specular, double roughness) throws IOException {
        JsonNode surface = surface(ToonMaterial.builder("a", 1).shininess(30).specular(0, specular, 0), Map.of());
        assertThat(surface.get("roughnessFactor").asDouble()).isEqualTo(roughness);
    }

    @Test
    void optionsAreCheckedAtTheDoor() {
        assertThat(GlbExporter.builder(BONE).sampleRate(240).build().sampleRate())
                .isEqualTo(240);
        assertThatThrownBy(() -> GlbExporter.builder(BONE).sampleRate(241)).hasMessageContaining("need 1 to 240");
        assertThatThrownBy(() -> GlbExporter.builder(BONE).tolerance(Float.POSITIVE_INFINITY))
                .hasMessageContaining("tolerance");
    }
}
