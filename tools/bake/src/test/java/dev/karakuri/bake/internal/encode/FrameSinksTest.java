package dev.karakuri.bake.internal.encode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.bake.spi.OutputKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameSinksTest {
    private final ArgbImage frame = Clips.frame(16, 16, (x, y) -> 0x80402010);

    @TempDir
    Path folder;

    private FrameSink open(String name, double fps, double startSeconds) throws IOException {
        Path target = folder.resolve(name);
        ClipFormat format = new ClipFormat(16, 16, fps, startSeconds, 3, true);
        return FrameSinks.open(OutputKind.of(target).orElseThrow(), target, format, null, warning -> {});
    }

    @Test
    void aSequenceIsNumberedFromTheStartOfTheWholeClipAndMakesItsFolder() throws IOException {
        Clips.writeAll(open("new/100%-%04d.PNG", 60, 49 / 30.0), Collections.nCopies(3, frame));
        assertThat(Clips.namesIn(folder)).containsExactly("new");
        assertThat(Clips.namesIn(folder.resolve("new")))
                .containsExactly("100%-0098.PNG", "100%-0099.PNG", "100%-0100.PNG");
        assertThat(Images.load(folder.resolve("new/100%-0099.PNG")).pixels()).isEqualTo(frame.pixels());
    }

    @ParameterizedTest
    @CsvSource({"a.png, a.png", "a%d.png, a0.png", "a.gif, a.gif", "a.mp4, a.mp4"})
    void withoutACommitAnOlderFileIsAllThatRemains(String name, String older) throws IOException {
        Files.writeString(folder.resolve(older), "older");
        try (FrameSink sink = open(name, 30, 0)) {
            for (int i = 0; i < 4; i++) {
                sink.write(frame);
            }
        }
        assertThat(Clips.namesIn(folder)).containsExactly(older);
        assertThat(folder.resolve(older)).hasContent("older");
    }

    @Test
    void aFrameThatCannotBeWrittenKeepsTheWholeSequenceOut() throws IOException {
        Files.createDirectory(folder.resolve("f2.png"));
        assertThatThrownBy(() -> Clips.writeAll(open("f%d.png", 30, 0), Collections.nCopies(3, frame)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("f2.png: cannot be written: it is a folder");
        assertThat(Clips.namesIn(folder)).containsExactly("f2.png");
    }

    @Test
    void anUnknownEndingIsNoKind() {
        assertThat(OutputKind.of(Path.of("out.avi"))).isEmpty();
        assertThat(OutputKind.of(Path.of("png"))).isEmpty();
    }
}
