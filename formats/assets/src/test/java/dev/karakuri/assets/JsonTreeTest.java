package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.testkit.Damage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTreeTest {
    private static final String CLEAN = "{\n\"name\": \"顔\",\n\"list\": [{\n\"rate\": 2.5}]\n}";

    private static JsonTree parse(String text) throws AssetException {
        return JsonTree.parse(text.getBytes(StandardCharsets.UTF_8), "a.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndCrlfChangeNothing(String charset) throws IOException {
        JsonTree root = JsonTree.parse(("\uFEFF" + CLEAN.replace("\n", " \r\n")).getBytes(charset), "a.json");
        JsonTree rate = root.get("list").asList().get(0).get("rate");
        assertThat(root.get("name").asString()).isEqualTo("顔");
        assertThat(rate.asFloat()).isEqualTo(2.5f);
        assertThat(rate.line()).isEqualTo(4);
    }

    @Test
    void errorsGiveTheLineThePathAndTheNearestKey() throws IOException {
        JsonTree item = parse(CLEAN).get("list").asList().get(0);
        assertThatThrownBy(() -> item.allowOnly("size", "ratio", "rates"))
                .hasMessage("a.json: line 4: unknown key \"rate\" in list[0]; did you mean \"rates\"?");
        assertThatThrownBy(() -> item.intOr("rate", 0))
                .hasMessageStartingWith("a.json: line 4: list[0].rate: is 2.5; need a whole number");
        assertThatThrownBy(() -> item.get("size")).hasMessage("a.json: line 3: list[0]: the key \"size\" is missing");
        assertThatThrownBy(() -> parse("{\"format\": \"f\", \"version\": 2}").checkFormat("f", 1))
                .hasMessageContaining("newer release");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"a\": 1, \"a\": 2}|twice",
                "{\"a\": [1|cut short",
                "{} {}|more text",
                "{\"a\": NaN}|not valid JSON",
                "[1e99999999999]|out of range"
            })
    void looseSyntaxIsRefused(String text, String reason) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("line 1", reason);
    }

    @Test
    void depthAndSizeAreLimited() {
        assertThatThrownBy(() -> parse("[".repeat(100_000))).hasMessageContaining("deeper than the limit");
        assertThatThrownBy(() -> parse("[" + "0,".repeat(Limits.JSON_VALUES) + "0]"))
                .hasMessageContaining("limit of 1000000 values");
        assertThatThrownBy(() -> parse("1e999999999").asLong()).hasMessageContaining("64 bits");
        assertThatThrownBy(() -> parse("1e39").asFloat()).hasMessageContaining("smaller number");
    }

    @Test
    void anyDamageGivesATreeOrOurException() {
        Damage.everyByte(CLEAN.getBytes(StandardCharsets.UTF_8), bytes -> {
            try {
                assertThat(JsonTree.parse(bytes, "a.json").line()).isPositive();
            } catch (AssetException refused) {
                assertThat(refused.file()).isEqualTo("a.json");
            }
        });
    }

    @Test
    void typedJsonMayHaveCommentsAndLastCommasAndKnowsWhereEachValueStands() throws AssetException {
        String text = "// mine\n{\"a\": [-1.5e2 , \"x\\\"\", true,], /* b */ \"b\":7,}";
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        JsonTree root = JsonTree.parseRelaxed(bytes, "a.json");
        List<JsonTree> values = new ArrayList<>(root.get("a").asList());
        values.addAll(root.asMap().values());
        assertThat(values)
                .map(value -> text.substring(value.start(), value.end()))
                .containsExactly("-1.5e2", "\"x\\\"\"", "true", "[-1.5e2 , \"x\\\"\", true,]", "7");
        assertThat(values).filteredOn(JsonTree::isBoolean).hasSize(1);
        assertThat(values).noneMatch(JsonTree::isNull);
        assertThatThrownBy(() -> JsonTree.parse(bytes, "a.json")).hasMessageContaining("comment");
    }

    @Test
    void whatIsWrittenKeepsItsOrderAndItsDigits() {
        JsonObject root = new JsonObject().put("z\"", "a\n").put("on", true).put("long", 1L << 40);
        root.array("list").add(0.1f).add(0.1 + 0.2).add("é").addObject().object("in");
        assertThat(new String(root.toBytes(), StandardCharsets.UTF_8))
                .isEqualTo(
                        "{\"z\\\"\":\"a\\n\",\"on\":true,\"long\":1099511627776,\"list\":[0.1,0.30000000000000004,\"é\",{\"in\":{}}]}");
        assertThat(JsonObject.quote("a\"\t")).isEqualTo("\"a\\\"\\t\"");
    }
}
