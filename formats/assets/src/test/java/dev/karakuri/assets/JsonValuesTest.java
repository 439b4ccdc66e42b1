package dev.karakuri.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.assets.spi.JsonTree;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonValuesTest {
    private static JsonTree parse(String text) throws AssetException {
        return JsonTree.parse(text.getBytes(UTF_8), "a.json");
    }

    @Test
    void aKeyGivesItsValueOrElseTheFallback() throws AssetException {
        JsonTree all =
                parse("{\"s\": \"x\", \"b\": true, \"d\": 0.1, \"l\": 12345678901, \"e\": \"Error\", \"v\": [1, -2]}");
        assertThat(List.of(all.stringOr("s", ""), all.booleanOr("b", false), all.doubleOr("d", 0), all.floatOr("d", 0)))
                .isEqualTo(List.of("x", true, 0.1, 0.1f));
        assertThat(List.of(
                        all.stringOr("?", "y"), all.booleanOr("?", false), all.doubleOr("?", 2), all.floatOr("?", 3)))
                .isEqualTo(List.of("y", false, 2.0, 3f));
        assertThat(List.of(all.longOr("l", 0), all.longOr("?", 4))).containsExactly(12345678901L, 4L);
        assertThat(all.enumOr("e", Problem.Severity.WARNING)).isEqualTo(Problem.Severity.ERROR);
        assertThat(all.enumOr("?", Problem.Severity.WARNING)).isEqualTo(Problem.Severity.WARNING);
        assertThat(all.get("v").asDoubles(2)).containsExactly(1, -2);
        assertThat(all.get("v").asFloats(2)).containsExactly(1, -2);
        assertThat(all.listOrEmpty("?")).isEmpty();
    }

    @Test
    void aValueOfAnotherKindSaysWhatIsNeeded() {
        assertThatThrownBy(() -> parse("[]").get("a")).hasMessageEndingWith("holds a list of 0; need an object");
        assertThatThrownBy(() -> parse("{}").asList()).hasMessageEndingWith("holds an object; need a list");
        assertThatThrownBy(() -> parse("1").asString()).hasMessageEndingWith("1; need a string");
        assertThatThrownBy(() -> parse("null").asBoolean()).hasMessageEndingWith("null; need true or false");
        assertThatThrownBy(() -> parse("\"1\"").asDouble()).hasMessageEndingWith("\"1\"; need a number");
        assertThatThrownBy(() -> parse("true").asFloat()).hasMessageEndingWith("need a number");
        assertThatThrownBy(() -> parse("1e400").asDouble()).hasMessageEndingWith("need a smaller number");
        assertThatThrownBy(() -> parse("1e40").asFloat()).hasMessageEndingWith("need a smaller number");
        assertThatThrownBy(() -> parse("\"1\"").asLong()).hasMessageEndingWith("need a whole number");
        assertThatThrownBy(() -> parse("3000000000").asInt()).hasMessageEndingWith("at most 32 bits");
        assertThatThrownBy(() -> parse("[1]").asFloats(2)).hasMessageEndingWith("need a list of 2 numbers");
        assertThatThrownBy(() -> parse("1").asDoubles(1)).hasMessageEndingWith("need a list of 1 numbers");
        assertThatThrownBy(() -> parse("\"eror\"").asEnum(Problem.Severity.class))
                .hasMessageEndingWith("one of warning, error; did you mean \"error\"?");
        assertThatThrownBy(() -> parse("{\"format\": \"g\"}").checkFormat("f", 1))
                .hasMessageEndingWith("need \"f\"");
        assertThatThrownBy(() -> parse("{\"format\": \"f\", \"version\": 0}").checkFormat("f", 1))
                .hasMessageEndingWith("need at least 1");
    }

    @Test
    void whatExportersWriteIsTakenAndCopiedAsItWasRead() throws AssetException {
        String loose = "{\"a\": 1, \"a\": [NaN, 0.10, \"x\ty\", {\"b\": false}], \"gone\": null}";
        JsonTree read = JsonTree.parseExported(loose.getBytes(UTF_8), "a.gltf");
        JsonObject copy = new JsonObject().put("copy", read);
        copy.array("more").add(read.get("a").asList().get(1)).add("z");
        assertThat(new String(copy.toBytes(), UTF_8))
                .isEqualTo("{\"copy\":{\"a\":[0,0.10,\"x\\ty\",{\"b\":false}]},\"more\":[0.10,\"z\"]}");
        assertThatThrownBy(() -> read.get("a").asString()).hasMessage("a.gltf: a: is a list of 4; need a string");
    }
}
