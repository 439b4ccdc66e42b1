package dev.karakuri.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.InputGuard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputGuardTest {
    private final InputGuard guard = InputGuard.open();

    @TempDir
    Path folder;

    private Path skin;
    private Path model;

    @BeforeEach
    void makeFiles() throws IOException {
        skin = Files.writeString(folder.resolve("skin.png"), "old");
        model = Files.writeString(Files.createDirectory(folder.resolve("model")).resolve("m.pmx"), "old");
    }

    @AfterEach
    void close() {
        guard.close();
    }

    private static void assertKept(Path file) {
        assertThatThrownBy(() -> AtomicFile.write(file, new byte[1])).hasMessageContaining("it is also an input");
        assertThat(file).hasContent("old");
    }

    private static void assertReplaced(Path file) throws IOException {
        AtomicFile.write(file, "new".getBytes(UTF_8));
        assertThat(file).hasContent("new");
    }

    @Test
    void whatWasReadIsKeptUnlessItIsBeingRewritten() throws IOException {
        Bytes.read(model, 9);
        assertKept(model);
        assertKept(folder.resolve("model/../model/m.pmx"));
        assertReplaced(skin);
        InputGuard.allowRewriting(model);
        assertReplaced(model);
    }

    @Test
    void aFileThatIsReadWhileItsReplacementIsWrittenIsKept() throws IOException {
        try (AtomicFile output = AtomicFile.begin(skin)) {
            new FileFinder(AssetSource.folder(folder), "").protect("SKIN.png");
            assertThatThrownBy(output::commit).hasMessageContaining("it is also an input");
        }
        assertThat(skin).hasContent("old");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../skin.png", "..\\Skin.PNG", "tex/../../skin.png", "@/skin.png"})
    void aFileThatIsNamedOutsideTheRootIsKeptThoughItIsNotFound(String reference) throws IOException {
        assertThat(new FileFinder(Bytes.sourceOf(model), "m.pmx").find(reference.replace("@", folder.toString())))
                .isNull();
        assertKept(skin);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../skin.png", "Q:\\skin.png", "/skin.png", "a:b/skin.png"})
    void anotherFileOfThatNameIsNot(String reference) throws IOException {
        assertThat(new FileFinder(Bytes.sourceOf(model), "m.pmx").find(reference))
                .isNull();
        assertReplaced(skin);
    }

    @Test
    void anInnerGuardKeepsItsInputsToItself() throws IOException {
        InputGuard inner = InputGuard.open();
        try (inner) {
            Bytes.read(skin, 9);
            assertKept(skin);
        }
        assertReplaced(skin);
    }
}
