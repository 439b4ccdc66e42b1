package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.TextureLoader;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextureLoaderTest {
    @TempDir
    Path root;

    private final List<Problem> warnings = new ArrayList<>();

    /** Writes an image by way of a URI, which can hold any bytes whatever the locale is. */
    private void put(byte[] name) throws IOException {
        StringBuilder uri = new StringBuilder(root.toUri().toString());
        for (byte letter : name) {
            uri.append(letter == '/' ? "/" : String.format("%%%02X", letter));
        }
        Path file = Path.of(URI.create(uri.toString()));
        Files.createDirectories(file.getParent());
        Files.write(file, ImageSamples.png());
    }

    private void put(String name) throws IOException {
        put(name.getBytes(StandardCharsets.UTF_8));
    }

    private ArgbImage load(AssetSource source, String owner, String reference) {
        return new TextureLoader(source, owner, warnings::add).load(reference);
    }

    private ArgbImage load(String reference) {
        return load(AssetSource.folder(root), "model.pmx", reference);
    }

    @ParameterizedTest
    @CsvSource({
        "TEX\\A.PNG,tex/a.png",
        "tex/a.png,Tex/A.png",
        ".\\tex\\\\a.png,tex/a.png",
        "x\\..\\a.png,a.png",
        "ボタン.png,ホ\u3099タン.png",
        "КОТ\\Лицо.png,кот/лицо.png",
        "C:\\Users\\me\\a.png,a.png",
        "/home/me/a.png,a.png",
        "..\\..\\tex\\a.png,a.png"
    })
    void aTextureIsFoundUnderAnySpelling(String reference, String onDisk) throws IOException {
        put(onDisk);
        assertThat(load(reference)).isNotNull();
        assertThat(load(name -> AssetSource.folder(root).open(name), "model.pmx", reference))
                .as("in a source that cannot list")
                .isNotNull();
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "windows-31j,IBM437",
        "windows-31j,GBK",
        "windows-31j,IBM866",
        "GBK,IBM437",
        "GBK,windows-31j",
        "UTF-8,IBM437",
        "UTF-8,ISO-8859-1"
    })
    void aGarbledNameIsFoundWithAWarning(String written, String assumed) throws IOException {
        put(new String("材質/顔.png".getBytes(written), assumed));
        assertThat(load("材質\\顔.png")).isNotNull();
        assertThat(warnings).singleElement().asString().contains("garbled-name", "顔.png");
        assertThat(load("材質\\目.png")).isNull();
    }

    @Test
    void soAreRawBytesEscapesAndANameSplitAtItsSecondByte() throws IOException {
        put("顔.png".getBytes(CodePages.CP932));
        put("#U76ee.png");
        put(new String("表情.png".getBytes(CodePages.CP932), "IBM437").replace('\\', '/'));
        assertThat(List.of("顔.png", "目.png", "表情.png")).allMatch(name -> load(name) != null);
        assertThat(warnings).extracting(Problem::code).containsExactly("garbled-name", "garbled-name", "garbled-name");
    }

    @Test
    void nothingOutsideTheRootIsRead() throws IOException {
        put("shared/a.png");
        AssetSource narrow = AssetSource.folder(Files.createDirectory(root.resolve("model")));
        assertThat(load(narrow, "model.pmx", "..\\shared\\a.png")).isNull();
        assertThat(load(narrow, "model.pmx", root.resolve("shared/a.png").toString()))
                .isNull();
        assertThat(narrow.open("../shared/a.png")).isNull();
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.message().contains("outside"));
        assertThat(load(AssetSource.folder(root), "model/model.pmx", "..\\shared\\a.png"))
                .isNotNull();
    }

    @Test
    void aPathThatClimbsWithinTheRootFallsBackToItsBaseName() throws IOException {
        put("model/a.png");
        assertThat(load(AssetSource.folder(root), "model/model.pmx", "..\\work\\a.png"))
                .isNotNull();
    }

    @Test
    void aMissingOrBrokenTextureIsNamedOnce() throws IOException {
        Files.write(root.resolve("cut.png"), Arrays.copyOf(ImageSamples.png(), 40));
        TextureLoader loader = new TextureLoader(AssetSource.folder(root), "model.pmx", warnings::add);
        assertThat(List.of("gone.png", "cut.png", "gone.png", "cut.png")).allMatch(name -> loader.load(name) == null);
        assertThat(warnings).extracting(Problem::code).containsExactly("missing-texture", "bad-texture");
        assertThat(warnings.toString()).contains("gone.png", "cut.png");
    }

    @Test
    void aJarOnTheClassPathIsListed() throws IOException {
        Path jar = root.resolve("game.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of("models/", "models/tEx/", "models/tEx/fAce.png")) {
                out.putNextEntry(new ZipEntry(name));
            }
            out.write(ImageSamples.png());
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            assertThat(load(AssetSource.classPath(loader, "models"), "model.pmx", "TEX\\FACE.PNG"))
                    .isNotNull();
        }
    }
}
