package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;

/** A Jazzer target: any bytes give a whole image or our one exception. */
public final class ImageFuzzer {
    private ImageFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        try {
            ArgbImage image = Images.decode(bytes, "image");
            assertThat(image.pixels().length).isEqualTo(image.width() * image.height());
        } catch (AssetException refused) {
            assertThat(refused.file()).isEqualTo("image");
        }
    }

    /** The inputs that fuzzing starts from. */
    public static List<byte[]> seeds() throws IOException {
        return ImageSamples.all();
    }
}
