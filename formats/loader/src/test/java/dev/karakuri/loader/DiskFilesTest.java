package dev.karakuri.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.VmdDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiskFilesTest {
    private static final AssetOpener OPENER = AssetOpener.standard();

    @TempDir
    Path folder;

    private Path put(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no named pipes among its files")
    void aPipeIsReadOnce() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        FutureTask<Path> writing = new FutureTask<>(() -> Files.write(pipe, new PmxDocument().toBytes()));
        new Thread(writing).start();
        AssetFile file = OPENER.open(pipe);
        writing.get();
        assertThat(file.path()).isNull();
        assertThat(file.load(CharacterModel.class).asset().mesh().vertexCount()).isZero();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a symbolic link needs a privilege")
    void aWalkPassesOverHiddenFilesAndLoopsAndBrokenLinks() throws IOException {
        Path wanted = put("a/b.txt", "");
        for (String hidden : List.of(".git/config", "__MACOSX/a/b.txt", "a/._b.txt")) {
            put(hidden, "");
        }
        Files.createSymbolicLink(folder.resolve("a/up"), folder);
        Files.createSymbolicLink(folder.resolve("broken"), folder.resolve("gone"));
        List<AssetException> failures = new ArrayList<>();
        assertThat(AssetOpener.filesIn(folder, failures::add)).containsExactly(wanted);
        assertThat(failures).isEmpty();
        assertThat(AssetOpener.filesIn(folder.resolve("gone"), failures::add)).isEmpty();
        assertThat(failures).singleElement().asString().contains("gone", "no such file");
    }

    @Test
    void aRootThatIsNoFolderIsNamed() throws IOException {
        Path file = Files.write(folder.resolve("m.vmd"), new VmdDocument().toBytes());
        assertThatThrownBy(() -> OPENER.withRoot(folder.resolve("gone")).open(file))
                .hasMessageEndingWith("gone: no such folder");
    }

    @Test
    void aFolderWithManyMotionsListsFiftyAndPutsThemBeforeAPose() throws IOException {
        Path pose = put("pose.vpd", "Vocaloid Pose Data file\n");
        for (int i = 0; i < 51; i++) {
            Files.write(folder.resolve(i + ".vmd"), new VmdDocument().toBytes());
        }
        assertThatThrownBy(() -> OPENER.open(folder, Motion.class))
                .hasMessageContaining("holds 51 motions")
                .hasMessageNotContaining("pose.vpd")
                .hasMessageEndingWith("\n  ...");
        assertThatThrownBy(() -> OPENER.load(pose, CharacterModel.class))
                .hasMessageEndingWith("is a pose; need a model");
        assertThatThrownBy(() -> OPENER.load(pose, String.class)).hasMessageEndingWith("is a pose; need a string");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '  '                                        | the file is empty
            {"format": "karakuri-scene"}                | is a scene; need a model
            /* old */ {"format": "karakuri-scene"}      | is a scene; need a model
            /* old */ {"format": "karakuri-effect"}     | is an effect; need a model
            {"emitters": []}                            | is an effect; need a model
            {"frames": []}                              | is a sheet; need a model
            {"frames": 12}                              | is JSON of an unknown kind
            {"tags": ["frames", "glass"]}               | is JSON of an unknown kind
            {"colour": 1}                               | is JSON of an unknown kind
            {"colour": 1                                | the JSON is cut short
            /usr/bin                                    | not a kind of file that Karakuri reads: need a model
            """)
    void textThatIsNoModelIsCalledWhatItIs(String text, String reason) throws IOException {
        Path file = put("a", text);
        assertThatThrownBy(() -> OPENER.load(file, CharacterModel.class)).hasMessageContaining(reason);
    }
}
