package dev.karakuri.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.ZipSource;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocationTest {
    @TempDir
    Path folder;

    private Path zip;

    @BeforeEach
    void makeZip() throws IOException {
        Map<String, byte[]> files = Map.of(
                "a/cat.pmx", bytes("PMX cat"),
                "a/dog.pmx", bytes("PMX dog"),
                "b/dog.pmx", bytes("PMX pup"),
                "b/fox.fbx", bytes("Kaydara FBX Binary  \0"));
        zip = Files.write(folder.resolve("pets #2.zip"), Zips.of(UTF_8, files));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    private Location entry(String name) throws AssetException {
        return Location.of(Path.of(zip + "#" + name));
    }

    @Test
    void anEntryIsNamedInFullOrByAnEndingThatIsItsAlone() throws IOException {
        assertThat(entry("B/DOG.pmx").read()).isEqualTo(bytes("PMX pup"));
        assertThat(entry("Cat.pmx").describe()).isEqualTo(zip + "#a/cat.pmx");
        assertThat(Location.of(AssetSource.folder(folder), "pets #2.zip#cat.pmx")
                        .head(5))
                .isEqualTo(bytes("PMX c"));
        assertThat(Location.of(zip).file()).isEqualTo(zip);
        assertThat(Location.of(AssetSource.folder(folder), "pets #2.zip").name())
                .isEqualTo("pets #2.zip");
    }

    @Test
    void anEntryThatIsAmbiguousOrAbsentShowsWhatToName() throws IOException {
        assertThatThrownBy(() -> entry("dog.pmx")).hasMessageContainingAll("2 entries", "#a/dog.pmx", "#b/dog.pmx");
        assertThatThrownBy(() -> entry("a/cot.pmx")).hasMessageEndingWith("did you mean \"a/cat.pmx\"?");
        Path text = Files.writeString(folder.resolve("notes.txt"), "hello");
        assertThatThrownBy(() -> Location.of(Path.of(text + "#x"))).hasMessageEndingWith("so it has no entries");
        assertThatThrownBy(() -> Location.of(folder)).hasMessageEndingWith("is a folder, not a file");
        assertThatThrownBy(() -> Location.of(folder.resolve("no#such")).read()).hasMessageContaining("no such file");
    }

    @Test
    void theOnlyEntryOfAKindIsFoundByItsHead() throws IOException {
        ZipSource pets = Location.of(zip).asZip();
        assertThat(pets.only("cat", "cats", 8, head -> Bytes.matches(head, 0, "PMX cat"))
                        .name())
                .isEqualTo("a/cat.pmx");
        assertThatThrownBy(() -> pets.only("model", "models", 3, head -> Bytes.matches(head, 0, "PMX")))
                .hasMessageContaining("holds 3 models; name one of them");
        assertThatThrownBy(() -> pets.only("motion", "motions", 3, head -> false))
                .hasMessageContainingAll("holds no motion", "b/fox.fbx", "FBX");
    }
}
