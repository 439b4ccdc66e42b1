package dev.karakuri.bake.internal.encode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifTest {
    @TempDir
    Path folder;

    private record Stored(BufferedImage image, int hundredths) {}

    @Test
    void aGradientOfThousandsOfColoursShowsNoBands() throws IOException {
        ArgbImage dusk = Clips.frame(128, 128, (x, y) -> 0xFF000040 | (60 + x) << 16 | (20 + y) << 8);
        BufferedImage shown = roundTrip(List.of(dusk), false).get(0).image();
        double error = 0;
        for (int block = 0; block < 32 * 32; block++) {
            int difference = 0;
            for (int i = 0; i < 16; i++) {
                int x = block % 32 * 4 + i % 4;
                int y = block / 32 * 4 + i / 4;
                difference += (shown.getRGB(x, y) >> 16 & 255) - (dusk.pixel(x, y) >> 16 & 255);
            }
            error += Math.abs(difference / 16.0) / (32 * 32);
        }
        // The entries lie 8 apart, so the nearest alone would be off by 2.
        assertThat(error).isLessThan(1);
    }

    @Test
    void framesKeepThePaceAndStoreOnlyWhatChanged() throws IOException {
        List<Stored> stored = roundTrip(
                IntStream.range(0, 30)
                        .mapToObj(i -> Clips.frame(32, 2, (x, y) -> x == i ? 0xFFFF8000 + i : 0xFF123456))
                        .toList(),
                false);
        assertThat(stored.stream().mapToInt(Stored::hundredths).sum()).isEqualTo(100);
        assertThat(stored.get(0).image().getRGB(31, 0)).isEqualTo(0xFF123456);
        BufferedImage later = stored.get(20).image();
        assertThat(later.getRGB(20, 0)).isEqualTo(0xFFFF8014);
        assertThat(later.getRGB(19, 0)).isEqualTo(0xFF123456);
        assertThat(later.getRGB(31, 0) >>> 24).isZero();
    }

    @Test
    void transparencyIsCutAtAHalfAndAFrameMayBeEmpty() throws IOException {
        List<Stored> stored = roundTrip(
                List.of(Clips.frame(2, 1, (x, y) -> (127 + x) << 24 | 0x00FF00), Clips.frame(2, 1, (x, y) -> 0)), true);
        assertThat(stored.get(0).image().getRGB(0, 0) >>> 24).isZero();
        assertThat(stored.get(0).image().getRGB(1, 0)).isEqualTo(0xFF00FF00);
        assertThat(stored.get(1).image().getRGB(1, 0) >>> 24).isZero();
    }

    private List<Stored> roundTrip(List<ArgbImage> frames, boolean transparent) throws IOException {
        Path file = folder.resolve("out.gif");
        Clips.writeAll(new GifSink(file, 30, transparent), frames);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        List<Stored> stored = new ArrayList<>();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode tree =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                IIOMetadataNode control = (IIOMetadataNode)
                        tree.getElementsByTagName("GraphicControlExtension").item(0);
                stored.add(new Stored(reader.read(i), Integer.parseInt(control.getAttribute("delayTime"))));
            }
        }
        assertThat(stored).hasSameSizeAs(frames);
        return stored;
    }
}
