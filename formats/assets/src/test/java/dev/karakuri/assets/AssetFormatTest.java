package dev.karakuri.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A format of a game's own, and the values that its readers give. */
class AssetFormatTest {
    private static final Problem FADED = Problem.warning("faded", "the ink is faded");

    private final AssetFormat.Builder letter = AssetFormat.builder("letter", file -> file.startsWith("Dear"))
            .reads(Integer.class, (source, name) -> Loaded.of(source.read(name).length, Map.of(), List.of(FADED)))
            .readsAll(
                    String.class, file -> file.text().contains("P.S."), (source, name) -> Loaded.of(List.of("a", "b")));

    private static AssetSource holding(String text) {
        return name -> new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private List<Class<?>> typesIn(String text) throws AssetException {
        return letter.build().typesIn(FileProbe.of(holding(text), "a"));
    }

    @Test
    void aFileHoldsThePartsThatAreRecognizedInItHoweverFarIn() throws AssetException {
        assertThat(typesIn("Hello")).isEmpty();
        assertThat(typesIn("Dear cat")).containsExactly(Integer.class);
        assertThat(typesIn("Dear cat" + " ".repeat(9000) + "P.S.")).containsExactly(Integer.class, String.class);
    }

    @Test
    void eachPartIsReadWithItsWarnings() throws AssetException {
        Loaded<List<Integer>> length = letter.build().readAll(holding("Dear cat"), "a", Integer.class);
        assertThat(length.asset()).containsExactly(8);
        Problem torn = Problem.error("torn", "the page is torn");
        assertThat(length.then(all -> Loaded.of("x", Map.of(), List.of(torn))).warnings())
                .containsExactly(Problem.warning("faded", "the ink is faded"), torn)
                .doesNotContain(
                        Problem.error("faded", "the ink is faded"),
                        Problem.warning("pale", "the ink is faded"),
                        Problem.warning("faded", ""));
    }

    @Test
    void aWrongCallNamesItsCause() throws AssetException {
        assertThatThrownBy(() -> letter.build().readAll(holding(""), "a", Long.class))
                .hasMessage("type is java.lang.Long; need one that letter reads");
        assertThatThrownBy(() -> letter.reads(Integer.class, (source, name) -> Loaded.of(0)))
                .hasMessageContaining("need one that has no reader yet");
        assertThatThrownBy(AssetFormat.builder("blank", file -> true)::build).hasMessageContaining("has no reader");
        FileProbe probe = FileProbe.of(holding("Dear cat"), "a");
        assertThat(probe.bytes(4)).isEqualTo("Dear".getBytes(UTF_8));
        for (int count : new int[] {-1, Integer.MAX_VALUE}) {
            assertThatThrownBy(() -> probe.bytes(count)).hasMessageStartingWith("count is " + count);
        }
    }

    @Test
    void anImageRefusesASizeOrAPixelThatItDoesNotHave() {
        assertThatThrownBy(() -> ArgbImage.wrap(0, 1, new int[0])).hasMessageStartingWith("size is 0x1");
        assertThatThrownBy(() -> ArgbImage.wrap(1, 0, new int[0])).hasMessageStartingWith("size is 1x0");
        assertThatThrownBy(() -> ArgbImage.wrap(65536, 65536, new int[0])).hasMessageStartingWith("pixels has 0");
        ArgbImage image = ArgbImage.wrap(2, 2, new int[4]);
        for (int[] at : new int[][] {{-1, 1}, {2, 0}, {0, -1}, {0, 2}}) {
            assertThatThrownBy(() -> image.pixel(at[0], at[1])).hasMessageEndingWith("need a pixel of 2x2");
        }
    }
}
