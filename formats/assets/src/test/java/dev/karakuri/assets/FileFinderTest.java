package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.TextureLoader;
import dev.karakuri.assets.spi.ZipSource;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileFinderTest {
    private static final byte[] DATA = {1};

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({
        "x-windows-950,'',臉.png",
        "x-windows-950,洛天依/,貼圖/功夫.png",
        "x-windows-949,모델/,얼굴.png",
        "x-windows-949,모델/,똠방.png",
        "x-windows-950,許功蓋/,許功蓋/臉.png",
        "x-windows-874,แมว/,หน้า.png",
        "windows-1250,'',włosy.png",
        "x-IBM737,γάτα/,μάτι.png",
        "EUC-JP,猫/,顔.png",
        "IBM866,Кошка/,лицо.png",
        "IBM850,Modèle/,tête.png"
    })
    void aModelSaysWhichNamesToExpectInItsZip(String charset, String folder, String texture) throws IOException {
        ZipSource zip = ZipSource.of(
                Zips.of(Charset.forName(charset), Map.of(folder + "m.pmx", new byte[0], folder + texture, DATA)),
                "a.zip");
        String model = zip.files().stream()
                .filter(name -> name.endsWith("m.pmx"))
                .findFirst()
                .orElseThrow();
        FileFinder finder = new FileFinder(zip, model);
        FileFinder.Found found = finder.find(texture.replace('/', '\\'));
        assertThat(found.garbled()).isFalse();
        assertThat(zip.read(found.name())).isEqualTo(DATA);
        assertThat(finder.find(texture.replace(".png", ".PNG"))).isNotNull();
        assertThat(finder.find("髪.png")).isNull();
    }

    @Test
    void aSecondByteThatLooksLikeALetterHasNoCase() throws IOException {
        // In CP932 these are 83 45 and 83 65.
        AssetSource zip = AssetSource.zip(Zips.of(CodePages.CP932, Map.of("ウ.png", DATA)), "a.zip");
        assertThat(new FileFinder(zip, "").find("テ.png")).isNull();
    }

    @Test
    void aNameMayReallyStartWithASpace() throws IOException {
        AssetSource zip = AssetSource.zip(
                Zips.of(StandardCharsets.UTF_8, Map.of(" a.png", DATA, "a.png", DATA, " b.png", DATA, "c.png", DATA)),
                "a.zip");
        FileFinder finder = new FileFinder(zip, "m.pmx");
        assertThat(Stream.of(" a.png", "a.png", " B.png", " c.png ")
                        .map(name -> finder.find(name).name()))
                .containsExactly(" a.png", "a.png", " b.png", "c.png");
    }

    @Test
    void theWarningAboutASiblingFolderSaysHowToAllowIt() {
        List<Problem> warnings = new ArrayList<>();
        TextureLoader textures = new TextureLoader(AssetSource.folder(root), "m.pmx", warnings::add);
        textures.load("..\\textures\\a.png");
        textures.load(".\\..\\textures\\a.png");
        textures.load("tex/../../textures/a.png");
        textures.load("C:\\textures\\a.png");
        assertThat(warnings)
                .extracting(warning -> warning.message().contains("--root"))
                .containsExactly(true, true, true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "'',TEX.PNG,tex.png",
        "config,TEX.PNG,tex.png",
        "'',ЛИЦО.PNG,лицо.png",
        "'',facetex.png,FaceTex.png",
        "config,TEXTURES/EYE_L.PNG,texTures/eye_L.png"
    })
    void aFolderOnDiskDoesNotHideOneInAJar(String folder, String reference, String file) throws IOException {
        Path classes = root.resolve("classes");
        Files.write(Files.createDirectories(classes.resolve(folder)).resolve("keys.txt"), DATA);
        Path jar = Files.write(
                root.resolve("game.jar"),
                Zips.of(
                        StandardCharsets.UTF_8,
                        Map.of(Names.join(folder, "m.pmx"), DATA, Names.join(folder, file), DATA)));
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL(), jar.toUri().toURL()}, null)) {
            assertThat(new FileFinder(AssetSource.classPath(loader, folder), "m.pmx")
                            .find(reference)
                            .name())
                    .isEqualTo(file);
        }
    }

    @Test
    void aClassPathListsAFolderOfAllItsParts() throws IOException {
        Files.write(Files.createDirectories(root.resolve("classes/models")).resolve("a"), DATA);
        Path jar = Files.write(
                root.resolve("game.jar"),
                Zips.of(StandardCharsets.UTF_8, Map.of("models/", new byte[0], "models/b/c", DATA)));
        URL[] parts = {root.resolve("classes").toUri().toURL(), jar.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(parts, null)) {
            assertThat(AssetSource.classPath(loader, "models").list("")).containsExactly("a", "b");
            assertThat(AssetSource.classPath(loader, "models").list("..")).isEmpty();
        }
    }
}
