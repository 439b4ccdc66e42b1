package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublicApiOnlyTest {
    @Test
    void noSampleUsesWhatAGameCannot() throws IOException {
        try (Stream<Path> files = Files.walk(Needs.projectRoot().resolve("samples/src/main/java"))) {
            List<Path> sources = files.filter(Files::isRegularFile).toList();
            assertThat(sources).isNotEmpty();
            for (Path source : sources) {
                assertThat(Files.readString(source))
                        .as("%s", source)
                        .doesNotContain(".internal.", ".spi.", ".offscreen.");
            }
        }
    }
}
