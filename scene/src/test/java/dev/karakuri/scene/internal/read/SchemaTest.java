package dev.karakuri.scene.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.scene.Fixtures;
import dev.karakuri.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the JSON Schema to the reader: the same keys, the same required ones, and the same ranges. */
class SchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    /** Their ranges depend on another value, so the reader's may be narrower than the schema's. */
    private static final Set<String> NARROWED = Set.of("start", "earthRadius", "high");

    private final JsonNode schema = read("scene.schema.json");
    private final Schema validator =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(schema);
    private int checked;

    private static JsonNode read(String name) {
        try (InputStream in = Scene.class.getResourceAsStream(name)) {
            return JSON.readTree(in);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    /** Empty if the reader takes it. */
    private static String refusal(JsonNode file) throws IOException {
        try {
            Fixtures.load(JSON.writeValueAsBytes(file));
            return "";
        } catch (AssetException e) {
            return e.reason();
        }
    }

    @Test
    void everyObjectHasTheReadersKeys() {
        for (SceneKeys keys : SceneKeys.values()) {
            String name = keys.name().toLowerCase(Locale.ROOT).replace("_k", "K");
            JsonNode object = keys == SceneKeys.SCENE ? schema : schema.at("/definitions/" + name);
            assertThat(object.get("properties").fieldNames()).toIterable().containsExactlyElementsOf(keys.all());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"version-1.json", "version-2.json"})
    void bothTakeTheStoredFilesAndAgreeOnEachChangeToThem(String name) throws IOException {
        JsonNode file = read(name);
        assertThat(validator.validate(file)).isEmpty();
        // Baking it at each of some hundred loads would take seconds.
        file.findParents("impostor").forEach(kind -> ((ObjectNode) kind).remove("impostor"));
        compare(file, file, schema);
        assertThat(checked).isGreaterThan(30);
    }

    private void compare(JsonNode file, JsonNode value, JsonNode reference) throws IOException {
        JsonNode rule =
                reference.has("$ref") ? schema.at(reference.get("$ref").asText().substring(1)) : reference;
        if (value instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> member :
                    List.copyOf(object.deepCopy().properties())) {
                String key = member.getKey();
                JsonNode inner = rule.get("properties").get(key);
                object.remove(key);
                if (!validator.validate(file).isEmpty()) {
                    assertThat(refusal(file)).as("without " + key).isNotEmpty();
                }
                if (inner.has("minimum")) {
                    compareBound(file, object, key, inner.get("minimum").asDouble(), -1);
                    compareBound(file, object, key, inner.get("maximum").asDouble(), 1);
                }
                object.set(key, member.getValue());
                compare(file, member.getValue(), inner);
            }
        } else if (value.isArray()) {
            compare(file, value.get(0), rule.get("items"));
        }
    }

    private void compareBound(JsonNode file, ObjectNode object, String key, double bound, int outwards)
            throws IOException {
        String outOfRange = ".*\\b" + key + ": is .*; need -?[\\d.]+ to [\\d.]+";
        object.put(key, bound + outwards * Math.max(1e-7, Math.abs(bound) * 1e-3));
        assertThat(refusal(file)).as(key + " past " + bound).matches(outOfRange);
        object.put(key, bound);
        if (!NARROWED.contains(key) && !(key.equals("max") && !object.has("min"))) {
            assertThat(refusal(file)).as(key + " at " + bound).doesNotMatch(outOfRange);
        }
        checked++;
    }
}
