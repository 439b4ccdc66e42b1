package dev.karakuri.cli.render;

import static dev.karakuri.cli.render.Picture.namesIn;
import static dev.karakuri.cli.render.Picture.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.Images;
import dev.karakuri.cli.Run;
import dev.karakuri.content.Cat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThumbnailsTest {
    @TempDir
    Path folder;

    @Test
    void everyModelGetsAPictureAndABadOneStopsNothing() throws IOException {
        byte[] cat = Cat.modelDocument().toBytes();
        Path models = Files.createDirectories(folder.resolve("models/deep")).getParent();
        Files.write(models.resolve("cat.pmx"), cat);
        Files.write(models.resolve("._cat.pmx"), new byte[] {0, 5, 22, 7});
        Files.write(models.resolve("broken.pmx"), Arrays.copyOf(cat, 300));
        Files.writeString(models.resolve("readme.txt"), "terms");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(models.resolve("deep/pack.zip")))) {
            zip.putNextEntry(new ZipEntry("inner/CAT.pmx"));
            zip.write(cat);
        }
        Path output = folder.resolve("thumbnails");

        Run run = run("--size 48x64 --background transparent --no-shadows --no-physics -o", output, models);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines().filter(line -> line.startsWith("karakuri: ")))
                .singleElement()
                .asString()
                .contains("broken.pmx");
        assertThat(namesIn(output)).containsExactly("CAT.pmx-2.png", "cat.pmx.png", "contact-sheet.png");
        assertThat(Picture.subjectOf(Images.load(output.resolve("CAT.pmx-2.png"))).height)
                .isGreaterThan(40);
        assertThat(Images.load(output.resolve("contact-sheet.png")).width()).isGreaterThan(2 * 48);
    }

    @Test
    void aFolderWithoutModelsFailsAndLeavesNothing() throws IOException {
        Run run = run("-o", folder.resolve("out"), folder);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("holds no model");
        assertThat(namesIn(folder)).isEmpty();
        assertThat(run("-o", folder.resolve("out.png"), folder).status()).isEqualTo(2);
    }
}
