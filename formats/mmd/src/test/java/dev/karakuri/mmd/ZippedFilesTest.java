package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZippedFilesTest {
    private static final byte[] IMAGE = Images.encodePng(ArgbImage.wrap(1, 1, new int[] {0x80FF0000}));

    @TempDir
    Path folder;

    private static byte[] model(String name) {
        PmxDocument model = Samples.leg();
        model.name = name;
        model.materials.get(0).texture = model.addTexture("TEX\\顔.PNG");
        return model.toBytes();
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-31j", "GBK", "UTF-8"})
    void aModelInASubfolderLoadsWithItsTextures(String charset) throws IOException {
        byte[] zip = Zips.of(
                Charset.forName(charset),
                Map.of(
                        "初音/a.pmx",
                        model("a"),
                        "初音/tex/顔.png",
                        IMAGE,
                        "a.vmd",
                        Samples.motion().toBytes()));
        for (Loaded<CharacterModel> loaded :
                List.of(Mmd.loadModel(Files.write(folder.resolve("a.zip"), zip)), Samples.load(zip))) {
            assertThat(loaded.warnings()).isEmpty();
            assertThat(loaded.images().get("TEX\\顔.PNG").pixel(0, 0)).isEqualTo(0x80FF0000);
        }
        assertThat(Samples.loadMotion(zip).asset().name()).isEqualTo("a");
    }

    @Test
    void severalModelsAreListedAndOneCanBePicked() throws IOException {
        byte[] zip = Zips.of(
                CodePages.CP932,
                Map.of("夏/miku.pmx", model("summer"), "冬/miku.pmx", model("winter"), "x/c.pmd", PmdSample.plain()));
        Path file = Files.write(folder.resolve("a#1.zip"), zip);
        assertThatThrownBy(() -> Mmd.loadModel(file))
                .hasMessageContainingAll("3 models", file + "#夏/miku.pmx", file + "#x/c.pmd");
        assertThat(Mmd.loadModel(Path.of(file + "#C.PMD")).asset().name()).isEqualTo("脚");
        assertThat(Mmd.loadModel(Samples.sourceOf(zip), "file#冬\\miku.pmx")
                        .asset()
                        .name())
                .isEqualTo("winter");
        assertThatThrownBy(() -> Mmd.loadModel(Path.of(file + "#miku.pmx")))
                .hasMessageContaining("2 entries of that name");
        assertThatThrownBy(() -> Mmd.loadModel(Path.of(file + "#x/d.pmd")))
                .hasMessageContaining("did you mean \"x/c.pmd\"");
    }

    @Test
    void theWrongKindOfFileIsNamed() {
        assertThatThrownBy(() -> Samples.load(Zips.of(CodePages.CP932, Map.of("a.png", IMAGE))))
                .hasMessageContaining("holds no PMX");
        assertThatThrownBy(() -> Samples.load(Samples.motion().toBytes()))
                .hasMessage("file: not a PMX or PMD model (it is VMD)");
        assertThatThrownBy(() -> Samples.loadMotion(new byte[0])).hasMessage("file: the file is empty");
        assertThatThrownBy(() -> Mmd.loadModel(folder)).hasMessageContaining("is a folder");
    }
}
