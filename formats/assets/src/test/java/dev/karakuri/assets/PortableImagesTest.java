package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.spi.TextureLoader;
import dev.karakuri.testkit.Zips;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is decoded without a platform's codec, and what reaches one. */
class PortableImagesTest {
    private static final ImageCodec NONE = (bytes, name) -> {
        throw new AssetException(name, "", "no codec");
    };

    private static int[] decode(byte[] bytes) throws AssetException {
        return Images.decode(bytes, "image", NONE).pixels();
    }

    /** One row of two pixels. A palette, if there is one, has two colours of 24 bits and starts at index 5. */
    private static byte[] tga(int kind, int bits, int flags, String data) {
        byte[] body = HexFormat.of().parseHex(data);
        ByteBuffer out = ByteBuffer.allocate(18 + body.length)
                .put(2, (byte) kind)
                .put(12, (byte) 2)
                .put(14, (byte) 1);
        if (kind % 8 == 1) {
            out.put(1, new byte[] {1, (byte) kind, 5, 0, 2, 0, 24});
        }
        return out.put(16, (byte) bits).put(17, (byte) flags).put(18, body).array();
    }

    @ParameterizedTest
    @CsvSource({
        "3,16,8,0FFF2080,FF0F0F0F,80202020",
        "11,16,8,810F80,800F0F0F,800F0F0F",
        "3,8,16,1020,FF202020,FF101010",
        "3,1,0,40,FF000000,FFFFFFFF",
        "2,16,0,007C1F80,FFFF0000,FF0000FF",
        "2,16,1,007C1F80,00FF0000,FF0000FF",
        "1,8,0,0000FF00FF000605,FF00FF00,FFFF0000",
        "9,8,0,0000FF00FF008106,FF00FF00,FF00FF00"
    })
    void everyKindOfTgaGivesItsPixels(int kind, int bits, int flags, String data, String left, String right)
            throws AssetException {
        assertThat(decode(tga(kind, bits, flags, data)))
                .containsExactly(Integer.parseUnsignedInt(left, 16), Integer.parseUnsignedInt(right, 16));
    }

    @Test
    void aBadIndexOrAShortFileIsNamed() {
        assertThatThrownBy(() -> decode(tga(1, 8, 0, "0000FF00FF000607"))).hasMessageContaining("palette lacks");
        assertThatThrownBy(() -> decode(tga(2, 24, 0, "0000"))).hasMessage("image: the TGA image is cut short");
    }

    @ParameterizedTest
    @CsvSource({"108,3,80102030", "40,6,80102030", "40,3,FF102030"})
    void aBmpWithMasksKeepsTheAlphaThatItDeclares(int headerBytes, int compression, String pixel)
            throws AssetException {
        ByteBuffer bmp = ByteBuffer.allocate(126).order(ByteOrder.LITTLE_ENDIAN).put(new byte[] {'B', 'M'});
        bmp.putInt(10, 122)
                .putInt(14, headerBytes)
                .putInt(18, 1)
                .putInt(22, 1)
                .put(28, (byte) 32)
                .putInt(30, compression);
        bmp.putInt(54, 0xFF000000)
                .putInt(58, 0xFF0000)
                .putInt(62, 0xFF00)
                .putInt(66, 0xFF)
                .putInt(122, 0x10203080);
        assertThat(decode(bmp.array())).containsExactly(Integer.parseUnsignedInt(pixel, 16));
    }

    @Test
    void onlyTheOtherFormatsReachTheSourcesCodec() throws IOException {
        byte[] zip =
                Zips.of(StandardCharsets.UTF_8, Map.of("a.png", ImageSamples.png(), "b.dds", ImageSamples.plainDds()));
        List<Problem> warnings = new ArrayList<>();
        TextureLoader textures =
                new TextureLoader(AssetSource.zip(zip, "a.zip").withImageCodec(NONE), "m.pmx", warnings::add);
        assertThat(textures.load("B.DDS").pixels()).isEqualTo(ImageSamples.PIXELS);
        assertThat(textures.load("a.png")).isNull();
        assertThat(warnings).singleElement().asString().contains("bad-texture", "no codec");
    }

    /** A fat jar may hide every service file but one. A game may also leave the plug-in out. */
    @ParameterizedTest
    @CsvSource({"true,ff102030", "false,no ImageIO plug-in for WEBP"})
    void webpNeedsNoServiceFile(boolean withPlugIn, String expected, @TempDir Path folder) throws Exception {
        List<String> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.contains("imageio-webp")) {
                classPath.add(entry);
            } else if (withPlugIn) {
                Path copy = Files.copy(Path.of(entry), folder.resolve("bare.jar"));
                try (FileSystem jar = FileSystems.newFileSystem(copy)) {
                    Files.delete(jar.getPath("META-INF/services/javax.imageio.spi.ImageReaderSpi"));
                }
                classPath.add(copy.toString());
            }
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process game = new ProcessBuilder(java, "-cp", String.join(File.pathSeparator, classPath), Game.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(expected);
        assertThat(game.waitFor() == 0).isEqualTo(withPlugIn);
    }

    /** Decodes a lossless WebP of one pixel. ImageIO looks for plug-ins once, so this needs a JVM of its own. */
    static final class Game {
        private Game() {}

        public static void main(String[] args) throws AssetException {
            byte[] webp = Base64.getDecoder().decode("UklGRh4AAABXRUJQVlA4TBEAAAAvAAAAAAdQkEIUpv+BiOh/AAA=");
            System.out.println(Integer.toHexString(Images.decode(webp, "a.webp").pixel(0, 0)));
        }
    }
}
