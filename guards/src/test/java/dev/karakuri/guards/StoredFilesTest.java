package dev.karakuri.guards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.effects.Effects;
import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The second promise. The files in {@code version-1} were written by release 0.1.0's {@code convert}, but for the scene
 * with every key, and each {@code .txt} beside them is what {@link Playback} gave on that release. Never edit them.
 */
class StoredFilesTest {
    private static final Path FOLDER = Needs.projectRoot().resolve("guards/src/test/resources/version-1");

    static List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    static List<String> effects() throws IOException {
        return files().stream().filter(name -> name.endsWith(".effect.json")).toList();
    }

    @ParameterizedTest
    @MethodSource("files")
    void playsToTheNumbersOfTheRelease(String name) throws Exception {
        assertThat(words(Playback.of(FOLDER.resolve(name)))).isEqualTo(expected(name));
    }

    @ParameterizedTest
    @MethodSource("effects")
    void savedAgainItKeepsItsVersionAndItsNumbers(String name, @TempDir Path folder) throws Exception {
        byte[] json = Effects.toJson(Effects.load(FOLDER.resolve(name)));
        assertThat(new String(json, StandardCharsets.UTF_8)).containsPattern("\"version\" ?: ?1\\b");
        assertThat(words(Playback.of(Files.write(folder.resolve(name), json)))).isEqualTo(expected(name));
    }

    private static List<List<Object>> expected(String name) throws IOException {
        return words(Files.readAllLines(FOLDER.resolve(name.replace(".json", ".txt"))));
    }

    /** Numbers are compared as floats, since Java 19 changed the digits that some of them print with. */
    private static List<List<Object>> words(List<String> lines) {
        return lines.stream()
                .map(line -> Stream.of(line.split(" "))
                        .<Object>map(word -> word.matches("-?[\\d.]+(E-?\\d+)?") ? Float.valueOf(word) : word)
                        .toList())
                .toList();
    }
}
