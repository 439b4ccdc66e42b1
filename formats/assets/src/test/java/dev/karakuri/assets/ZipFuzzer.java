package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.ZipSource;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A Jazzer target: any bytes give a zip whose entries read or fail with our one exception, or that exception at once. */
public final class ZipFuzzer {
    private ZipFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        try {
            ZipSource zip = ZipSource.of(bytes, "a.zip");
            new FileFinder(zip, "模型/model.pmx").find("TEX\\顔.png");
            for (String name : zip.files()) {
                assertThat(Names.parts(name)).doesNotContain("..");
                assertThat(zip.read(name).length).isLessThanOrEqualTo(bytes.length * Limits.DEFLATE_RATIO);
            }
        } catch (AssetException refused) {
            assertThat(refused.file()).startsWith("a.zip");
        }
    }

    /** The inputs that fuzzing starts from. */
    public static List<byte[]> seeds() throws IOException {
        return List.of(Zips.of(CodePages.CP932, Map.of("模型/tex/顔.png", ImageSamples.png(), "a.txt", new byte[300])));
    }
}
