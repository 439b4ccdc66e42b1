package dev.karakuri.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.effects.internal.json.EmitterKeys;
import dev.karakuri.effects.internal.json.JsonEffectReader;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.ParticleMesh;
import dev.karakuri.particles.Spawn;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonEffectTest {
    private static final String STORED = Samples.resource("version-1.json");
    private static final String NEWER = Samples.resource("version-2.json");
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Samples.resource("effect.schema.json"));

    private static String withEmitter(String members) {
        return "{\"format\": \"karakuri-effect\", \"version\": 1,\n\"emitters\": [{\n" + members + "}]}";
    }

    @Test
    void aStoredFileUsesEveryKeyAndIsWrittenBackAsItWas() throws IOException {
        assertThat(Samples.json(Loaded.of(Samples.load(STORED).asset()))).isEqualTo(STORED);
        Set<String> used = new HashSet<>();
        new ObjectMapper()
                .readTree(STORED)
                .get("emitters")
                .forEach(emitter -> emitter.fieldNames().forEachRemaining(used::add));
        new ObjectMapper()
                .readTree(NEWER)
                .get("emitters")
                .forEach(emitter -> emitter.fieldNames().forEachRemaining(used::add));
        assertThat(Samples.json(Loaded.of(Samples.load(NEWER).asset()))).isEqualTo(NEWER);
        assertThat(SCHEMA.validate(NEWER, InputFormat.JSON)).isEmpty();
        assertThat(used).containsExactlyInAnyOrderElementsOf(EmitterKeys.names());
    }

    @Test
    void everySettingOfTheBuilderHasAKey() {
        Set<String> setters = Arrays.stream(EmitterBuilder.class.getMethods())
                .filter(method -> method.getReturnType() == EmitterBuilder.class)
                .map(method -> method.getName().replaceAll("^(burst|force|thrust)$", "$1s"))
                .collect(Collectors.toSet());
        assertThat(EmitterKeys.ALL.stream().map(EmitterKeys.Key::name)).containsExactlyInAnyOrderElementsOf(setters);
    }

    @Test
    void theSchemaHasTheReadersKeysAndTakesWhatIsWritten() throws IOException {
        JsonNode schema = new ObjectMapper().readTree(Samples.resource("effect.schema.json"));
        assertThat(schema.at("/properties").fieldNames()).toIterable().containsExactlyElementsOf(JsonEffectReader.KEYS);
        assertThat(schema.at("/definitions/emitter/properties").fieldNames())
                .toIterable()
                .containsExactlyElementsOf(EmitterKeys.names());
        for (byte[] file : EffectFuzzer.seeds()) {
            assertThat(SCHEMA.validate(Samples.json(Samples.load(file)), InputFormat.JSON))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"shape\": \"sphere\", \"innerRadius\": 1, \"radius\": 2}",
                "{\"shape\": \"box\", \"size\": [1, 2, 3]}",
                "{\"shape\": \"circle\", \"innerRadius\": 0, \"radius\": 2}",
                "{\"shape\": \"line\", \"end\": [1, 2, 3]}"
            })
    void theOtherShapesGoThereAndBack(String spawn) throws IOException {
        String written = Samples.json(Samples.load(withEmitter("\"spawn\": " + spawn)));
        assertThat(written).contains(spawn);
        assertThat(SCHEMA.validate(written, InputFormat.JSON)).isEmpty();
    }

    @Test
    void aWrittenFileCarriesItsImages() throws IOException {
        Loaded<Effect> original = Samples.load(STORED);
        Loaded<Effect> alone = Samples.load(Effects.toJson(original), Map.of());
        assertThat(alone.warnings()).isEmpty();
        assertThat(alone.images().get("dot.png").pixels()).isEqualTo(Samples.DOT.pixels());
        assertThat(Samples.bits(alone.asset(), 1)).isNotEmpty().isEqualTo(Samples.bits(original.asset(), 1));
    }

    @Test
    void aMissingTextureIsOneWarning() throws IOException {
        Loaded<Effect> loaded = Samples.load(withEmitter("\"textures\": [\"gone.png\", \"gone.png\"]"));
        assertThat(loaded.warnings()).singleElement().asString().contains("missing-texture", "gone.png");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"gravty\": [0, 1, 0]|did you mean \"gravity\"",
                "\"size\": {\"form\": 1}|did you mean \"from\"",
                "\"size\": {\"to\": 1, \"by\": 2}|need one",
                "\"size\": \"big\"|need a number",
                "\"size\": {\"to\": 1, \"curve\": \"puf\"}|did you mean \"puff\"",
                "\"drag\": -1|drag is -1; need 0 to 1000",
                "\"capacity\": 2000000000|need 0 to 2000000",
                "\"color\": \"red\"|#ff8000",
                "\"blend\": \"add\"|additive",
                "\"spawn\": {\"shape\": \"box\", \"radius\": 1}|unknown key \"radius\""
            })
    void aMistakeNamesItsLineAndTheSchemaFindsItToo(String member, String reason) {
        assertThatThrownBy(() -> Samples.load(withEmitter(member)))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("file: line 3: ")
                .hasMessageContaining(reason);
        assertThat(SCHEMA.validate(withEmitter(member), InputFormat.JSON)).isNotEmpty();
    }

    @Test
    void aNewerFileSaysSo() {
        assertThatThrownBy(() -> Samples.load(STORED.replace("\"version\": 1", "\"version\": 3, \"sound\": 1")))
                .hasMessageContaining("newer release");
    }

    @Test
    void aCallersShapeIsNotWritten() {
        Spawn custom = Spawn.custom((u, v, w, position, direction) -> position.set(u));
        assertThatThrownBy(() -> Effects.toJson(Loaded.of(
                        Effect.of(EffectEmitter.builder("a").spawn(custom).build()))))
                .hasMessageContaining("own shape");
    }

    @Test
    void commentsTrailingCommasAndCapitalsChangeNothing() throws IOException {
        String typed = "// A spark\n"
                + withEmitter(
                        "/* soft */ \"blend\": \"Alpha\", \"size\": {\"to\": [1, 2,], \"curve\": \"EASE-OUT\"}, // wide\n\"spawn\": {\"shape\": \"Ring\", \"radius\": 1},");
        String clean = withEmitter(
                "\"blend\": \"alpha\", \"size\": {\"to\": [1, 2], \"curve\": \"ease-out\"}, \"spawn\": {\"shape\": \"ring\", \"radius\": 1}");
        assertThat(Effects.recognizes(Samples.utf8(typed))).isTrue();
        assertThat(SCHEMA.validate(clean.replace("alpha", "Alpha").replace("ring", "RING"), InputFormat.JSON))
                .isEmpty();
        assertThat(Samples.json(Samples.load(typed))).isEqualTo(Samples.json(Samples.load(clean)));
    }

    @Test
    void aModelBesideTheFileIsOpenedOnceAndOneThatFailsIsACube() throws IOException {
        String file = NEWER.replace("\"model\": \"chip\"", "\"model\": \"rock.glb\"");
        ParticleMesh chip =
                Samples.load(NEWER).asset().emitters().get(3).geometry().mesh();
        AssetSource source =
                name -> name.matches("file|rock.glb") ? new ByteArrayInputStream(Samples.utf8(file)) : null;
        Loaded<Effect> loaded = Effects.load(
                source, "file", (from, name) -> Loaded.of(chip, Map.of("dot.png", Samples.DOT), List.of()));
        assertThat(loaded.images()).containsEntry("rock.glb#dot.png", Samples.DOT);
        assertThat(Samples.load(Effects.toJson(loaded))
                        .asset()
                        .emitters()
                        .get(3)
                        .geometry()
                        .mesh()
                        .parts()
                        .get(0)
                        .positions())
                .isEqualTo(chip.parts().get(0).positions());

        assertThat(Effects.load(source, "file").warnings())
                .anyMatch(warning -> warning.message().contains("AssetOpener"));
        Loaded<Effect> missing = Samples.load(file);
        assertThat(missing.warnings()).singleElement().asString().contains("missing-model", "line 33", "cube");
        assertThat(missing.asset().emitters().get(3).geometry().mesh().radius()).isEqualTo((float) Math.sqrt(0.75));
    }
}
