package dev.karakuri.cli.collide;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.karakuri.cli.Run;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code collide} and {@code inspect} against reference answers for real sprites and sheets. */
class SpriteCorpusTest {
    /** The reference gives these a colour key, and the other opaque images none. */
    private static final Set<String> KEYED = Set.of("chimp.png", "sdl_icon.bmp");

    @ParameterizedTest
    @ValueSource(strings = {"overlaps.tsv", "overlaps_transformed.tsv", "overlaps_rotated.tsv"})
    void collidePassesTheTable(String name) throws IOException {
        Path table = Corpus.path("sprites/expected/" + name);
        Path images = Corpus.path("sprites/images");
        List<Map<String, String>> rows = Corpus.table("sprites/expected/" + name);
        List<String> plain = Run.karakuri("collide", "--cases", table, "--base", images)
                .out()
                .lines()
                .toList();
        List<String> keyed = Run.karakuri("collide", "--cases", table, "--base", images, "--key", "topleft")
                .out()
                .lines()
                .toList();
        assertThat(plain).isNotEmpty().hasSameSizeAs(rows).hasSameSizeAs(keyed);
        ObjectMapper mapper = new ObjectMapper();
        for (int at = 0; at < rows.size(); at++) {
            Map<String, String> row = rows.get(at);
            JsonNode result = mapper.readTree(
                    (KEYED.contains(row.get("a")) || KEYED.contains(row.get("b")) ? keyed : plain).get(at));
            assertThat(result.get("hit").asBoolean())
                    .as("%s", row)
                    .isEqualTo(row.get("hit").equals("1"));
            if (row.containsKey("area")) {
                assertThat(result.get("area").asText()).as("%s", row).isEqualTo(row.get("area"));
            }
        }
    }

    @Test
    void inspectGivesEveryMask() throws IOException {
        for (Map<String, String> row : Corpus.table("sprites/expected/masks.tsv")) {
            Path file = Corpus.path("sprites/images/" + row.get("file"));
            Run run = row.get("key").equals("-")
                    ? Run.karakuri("inspect", file, "--json", "--threshold", row.get("threshold"))
                    : Run.karakuri(
                            "inspect", file, "--json", "--threshold", row.get("threshold"), "--key", row.get("key"));
            assertMask(run.json().at("/files/0/mask"), row);
        }
    }

    @Test
    void inspectGivesEveryFrame() throws IOException {
        Map<String, JsonNode> frames = new HashMap<>();
        List<Map<String, String>> rows = Corpus.table("sprites/expected/frames.tsv");
        for (String sheet :
                rows.stream().map(row -> row.get("sheet")).distinct().toList()) {
            JsonNode file = Run.karakuri("inspect", Corpus.path("sprites/images/" + sheet), "--json")
                    .json()
                    .at("/files/0");
            assertThat(file.get("problems")).isEmpty();
            file.get("frames")
                    .forEach(frame -> frames.put(sheet + frame.get("name").asText() + frame.get("index"), frame));
        }
        assertThat(frames).hasSameSizeAs(rows);
        for (Map<String, String> row : rows) {
            JsonNode frame = frames.get(row.get("sheet") + row.get("name") + row.get("index"));
            assertThat(frame.get("rotated").asBoolean())
                    .as("%s", row)
                    .isEqualTo(row.get("rotated").equals("1"));
            assertMask(frame.get("mask"), row);
        }
    }

    private static void assertMask(JsonNode mask, Map<String, String> row) {
        assertThat(Stream.of(
                                "/width",
                                "/height",
                                "/count",
                                "/bounds/0",
                                "/bounds/1",
                                "/bounds/2",
                                "/bounds/3",
                                "/components",
                                "/crc32")
                        .map(field -> mask.at(field).asText()))
                .as("%s", row)
                .containsExactlyElementsOf(
                        Stream.of("width", "height", "count", "bx", "by", "bw", "bh", "components8", "crc32")
                                .map(row::get)
                                .toList());
    }
}
