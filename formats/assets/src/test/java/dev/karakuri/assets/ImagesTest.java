package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.testkit.Allocations;
import dev.karakuri.testkit.Damage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImagesTest {
    private static int[] decode(byte[] bytes) throws AssetException {
        return Images.decode(bytes, "image").pixels();
    }

    @ParameterizedTest
    @CsvSource({"false,false", "false,true", "true,false", "true,true"})
    void tgaIsReadRawOrRleFromEitherOrigin(boolean rle, boolean topDown) throws IOException {
        assertThat(decode(ImageSamples.tga(24, rle, topDown, 0))).isEqualTo(ImageSamples.OPAQUE);
        assertThat(decode(ImageSamples.tga(32, rle, topDown, 8))).isEqualTo(ImageSamples.PIXELS);
        assertThat(decode(ImageSamples.tga(32, rle, topDown, 0))).isEqualTo(ImageSamples.PIXELS);
    }

    @Test
    void bmpKeepsItsAlphaUnlessAllOfItIsZero() throws IOException {
        assertThat(decode(ImageSamples.bmp32(ImageSamples.PIXELS, false))).isEqualTo(ImageSamples.PIXELS);
        assertThat(decode(ImageSamples.bmp32(ImageSamples.PIXELS, true))).isEqualTo(ImageSamples.PIXELS);
        int[] padded = Arrays.stream(ImageSamples.PIXELS)
                .map(pixel -> pixel & 0xFFFFFF)
                .toArray();
        assertThat(decode(ImageSamples.bmp32(padded, false))).isEqualTo(ImageSamples.OPAQUE);
        assertThat(decode(ImageSamples.byImageIo("bmp"))).isEqualTo(ImageSamples.OPAQUE);
    }

    @Test
    void ddsKeepsItsAlpha() throws IOException {
        assertThat(decode(ImageSamples.plainDds())).isEqualTo(ImageSamples.PIXELS);
        assertThat(decode(ImageSamples.dxt5())).hasSize(16).containsOnly(0x80FF0000);
    }

    @Test
    void aDdsThatClaimsMillionsOfMipmapsCostsNothing() {
        byte[] dds = ImageSamples.plainDds();
        dds[31] = 2;
        assertThat(Allocations.whenWarm(1, () -> ImageFuzzer.fuzzerTestOneInput(dds)))
                .isLessThan(1 << 20);
    }

    @Test
    void greyIsKeptAsStoredAndItsKeyIsClear() throws IOException {
        assertThat(decode(ImageSamples.greyPng(1, 1, 8, -1, (byte) 0x40))).containsExactly(0xFF404040);
        assertThat(decode(ImageSamples.greyPng(1, 1, 16, -1, (byte) 0x40, (byte) 0xFF)))
                .containsExactly(0xFF404040);
        assertThat(decode(ImageSamples.greyPng(2, 1, 4, 5, (byte) 0x5A))).containsExactly(0x00555555, 0xFFAAAAAA);
    }

    @Test
    void pngIsWrittenWithOrWithoutAlpha() throws IOException {
        byte[] opaque = Images.encodeOpaquePng(ArgbImage.wrap(3, 2, ImageSamples.PIXELS));
        assertThat(decode(opaque)).isEqualTo(ImageSamples.OPAQUE);
        assertThat(decode(ImageSamples.png())).isEqualTo(ImageSamples.PIXELS);
        assertThat(opaque[25]).as("colour type").isEqualTo((byte) 2);
    }

    @Test
    void theNameDoesNotMatter(@TempDir Path folder) throws IOException {
        assertThat(Images.load(Files.write(folder.resolve("a.bmp"), ImageSamples.png()))
                        .pixels())
                .isEqualTo(ImageSamples.PIXELS);
    }

    @Test
    void aHugeOrLyingSizeIsRefusedBeforeAllocating() {
        assertThatThrownBy(() -> decode(ImageSamples.greyPng(60_000, 60_000, 8, -1)))
                .hasMessageContainingAll("60000x60000", "limit");
        assertThatThrownBy(() -> decode(ImageSamples.greyPng(8000, 8000, 8, -1)))
                .hasMessageContainingAll("8000x8000", "bytes can hold");
    }

    @Test
    void whatIsNoImageIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> decode(new byte[0])).hasMessage("image: the file is empty");
        assertThatThrownBy(() -> decode(new byte[100])).hasMessageContaining("not a PNG");
        assertThatThrownBy(() -> Images.load(folder.resolve("gone.png")))
                .hasMessageContainingAll("gone.png", "no such file");
    }

    @Test
    void anyDamageGivesAnImageOrOurException() throws IOException {
        for (byte[] good : ImageFuzzer.seeds()) {
            assertThat(decode(good)).isNotEmpty();
            Damage.everyByte(good, ImageFuzzer::fuzzerTestOneInput);
        }
    }
}
