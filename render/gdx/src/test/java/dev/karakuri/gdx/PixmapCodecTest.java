package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.Images;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PixmapCodecTest {
    private final ImageCodec codec = GdxAssets.pixmapCodec();

    @BeforeAll
    static void loadNatives() {
        GdxNativesLoader.load();
    }

    private static byte[] file(String format, int type) throws IOException {
        BufferedImage image = new BufferedImage(7, 5, type);
        for (int i = 0; i < 35; i++) {
            image.setRGB(i % 7, i / 7, (255 - 5 * i) << 24 | (200 - i) << 16 | (90 + i) << 8 | 30);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }

    @Test
    void losslessFilesGiveTheDesktopsPixels() throws IOException {
        for (byte[] bytes : new byte[][] {
            file("png", BufferedImage.TYPE_INT_ARGB),
            file("png", BufferedImage.TYPE_INT_RGB),
            file("png", BufferedImage.TYPE_BYTE_GRAY),
            file("png", BufferedImage.TYPE_BYTE_INDEXED),
            file("bmp", BufferedImage.TYPE_INT_RGB),
            file("gif", BufferedImage.TYPE_BYTE_INDEXED)
        }) {
            ArgbImage image = codec.decode(bytes, "a");
            assertThat(image.width()).isEqualTo(7);
            assertThat(image.pixels()).isEqualTo(Images.decode(bytes, "a").pixels());
        }
    }

    @Test
    void aJpegGivesItsColour() throws IOException {
        ArgbImage image = codec.decode(file("jpeg", BufferedImage.TYPE_INT_RGB), "a.jpg");
        assertThat(image.height()).isEqualTo(5);
        assertThat(image.pixel(3, 2) >>> 24).isEqualTo(255);
        assertThat(image.pixel(3, 2) >> 16 & 255).isBetween(175, 191);
    }

    @Test
    void whatItCannotDecodeIsRefusedWithTheCause() throws IOException {
        byte[] png = file("png", BufferedImage.TYPE_INT_RGB);
        refuses(Arrays.copyOf(png, 50), "the PNG image is damaged");
        refuses(Arrays.copyOf(file("jpeg", BufferedImage.TYPE_INT_RGB), 30), "the JPEG image is damaged");
        refuses(ByteBuffer.wrap(png).putInt(16, 40_000).array(), "40000x5 pixels, past the limit");
        refuses("RIFF....WEBP".getBytes(StandardCharsets.US_ASCII), "WEBP is not decoded on this platform");
        refuses(new byte[0], "not a PNG");
    }

    private void refuses(byte[] bytes, String reason) {
        assertThatThrownBy(() -> codec.decode(bytes, "a"))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(reason);
    }
}
