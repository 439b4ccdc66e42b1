package dev.karakuri.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.cli.Run;
import dev.karakuri.cli.input.InputOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class FileWatcherTest {
    private static final String EFFECT = """
            {"format": "karakuri-effect", "version": 1, "emitters": [{"textures": ["%s"]}]}""";

    @TempDir
    Path folder;

    private static FileWatcher on(Object argument) {
        return WatchedFiles.watch(List.of(argument.toString()), new InputOptions());
    }

    private static void append(Path file) throws IOException {
        Files.writeString(file, " ", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private static boolean notices(FileWatcher watch, Path changed) throws IOException {
        append(changed);
        return !watch.poll() && watch.poll() && !watch.poll();
    }

    @Test
    void aFileThatIsStillGrowingIsLeftAlone() throws IOException {
        Path file = folder.resolve("a.vmd");
        FileWatcher watch = on(file);
        for (int i = 0; i < 3; i++) {
            append(file);
            assertThat(watch.poll()).isFalse();
        }
        assertThat(watch.poll()).isTrue();
    }

    @Test
    void aSaveByRenameIsSeenEvenWithTheSameSizeAndTime() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "1");
        FileWatcher watch = on(file);
        Path next = Files.writeString(folder.resolve("a.json~"), "2");
        Files.setLastModifiedTime(next, Files.getLastModifiedTime(file));
        Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
        assertThat(List.of(watch.poll(), watch.poll())).containsExactly(false, true);
    }

    @Test
    void anEntryFollowsItsZip() throws IOException {
        Path zip = Files.writeString(folder.resolve("a.zip"), "");
        assertThat(notices(on(zip + "#cat.pmx"), zip)).isTrue();
    }

    @Test
    void aSceneBringsItsFilesAndTheirTexturesAndNothingElse() throws IOException {
        Path cat = Files.createDirectory(folder.resolve("cat"));
        assertThat(Run.karakuri("convert", "builtin:cat", "-o", cat.resolve("cat.pmx"))
                        .status())
                .isZero();
        Files.writeString(folder.resolve("spark.json"), EFFECT.formatted("Spark.PNG"));
        FileWatcher watch = on(Files.writeString(folder.resolve("scene.json"), """
                {"format": "karakuri-scene", "version": 1, "effects": [{"effect": "spark.json"}],
                 "characters": [{"model": "cat\\\\cat.pmx", "motions": ["later.vmd", "scene.json"]}]}"""));
        try (Stream<Path> files = Files.walk(folder)) {
            List<Path> all = files.filter(Files::isRegularFile).toList();
            assertThat(all).anyMatch(file -> file.toString().endsWith(".png"));
            for (Path file : all) {
                assertThat(notices(watch, file)).as("%s", file).isTrue();
            }
        }
        assertThat(notices(watch, folder.resolve("later.vmd"))).isTrue();
        assertThat(notices(watch, folder.resolve("spark.png"))).isTrue();
        assertThat(notices(watch, folder.resolve("karakuri-0000.png"))).isFalse();
    }

    @Test
    void aTextureAboveTheFileIsFoundUnderRoot() throws IOException {
        Path effect = Files.createDirectory(folder.resolve("effects")).resolve("a.json");
        Files.writeString(effect, EFFECT.formatted("../dot.png"));
        InputOptions inputs = CommandLine.populateCommand(new InputOptions(), "--root", folder.toString());
        assertThat(notices(WatchedFiles.watch(List.of(effect.toString()), inputs), folder.resolve("dot.png")))
                .isTrue();
    }
}
