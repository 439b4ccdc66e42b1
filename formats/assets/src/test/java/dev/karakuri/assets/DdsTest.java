package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;

/** The hashes are those of the pixels that Pillow 9.4 gives for the same bytes. */
class DdsTest {
    private static ByteBuffer header(int width, int height, int bytes) {
        return ByteBuffer.allocate(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(0, "DDS |".getBytes(StandardCharsets.US_ASCII))
                .putInt(12, height)
                .putInt(16, width)
                .putInt(76, 32);
    }

    /** Seeded noise, so that every mode and partition comes up; neither side is a multiple of four. */
    static byte[] noise(String code, int dxgi) {
        int start = dxgi == 0 ? 128 : 148;
        byte[] blocks = new byte[64 * 64 * 16];
        new Random(1).nextBytes(blocks);
        for (int block = 0; dxgi == 98 && block < 64 * 64; block++) {
            blocks[16 * block] = (byte) ((blocks[16 * block] | 1) << (block % 8));
        }
        return header(254, 255, start + blocks.length)
                .putInt(80, 4)
                .put(84, code.getBytes(StandardCharsets.US_ASCII))
                .putInt(128, dxgi)
                .put(start, blocks)
                .array();
    }

    private static int[] decode(ByteBuffer dds) throws AssetException {
        byte[] bytes = new byte[dds.capacity()];
        dds.get(0, bytes);
        return decode(bytes);
    }

    private static int[] decode(byte[] dds) throws AssetException {
        return Images.decode(dds, "t.dds").pixels();
    }

    @ParameterizedTest
    @CsvSource({
        "DXT1,0,-1978878331",
        "DXT3,0,-827007830",
        "DXT5,0,984931498",
        "ATI1,0,-766842931",
        "ATI2,0,1629622209",
        "DX10,98,-1108397511"
    })
    void blocksGiveThePixelsOfTheSpecification(String code, int dxgi, int hash) throws AssetException {
        assertThat(Arrays.hashCode(decode(noise(code, dxgi)))).isEqualTo(hash);
        if (dxgi == 0) {
            int twin = Map.of("DXT1", 71, "DXT3", 74, "DXT5", 77, "ATI1", 80, "ATI2", 83)
                    .get(code);
            assertThat(Arrays.hashCode(decode(noise("DX10", twin)))).isEqualTo(hash);
        }
    }

    @ParameterizedTest
    @CsvSource({"DXT3,-120,-120,88AA0055", "DXT5,-120,0,88AA0055", "DXT2,-120,-120,88FF009F", "DXT4,-120,0,88FF009F"})
    void coloursInRisingOrderStillGiveFourWhereAlphaIsSeparate(String code, byte first, byte second, String pixel)
            throws AssetException {
        ByteBuffer dds = header(1, 1, 144).putInt(80, 4).put(84, code.getBytes(StandardCharsets.US_ASCII));
        dds.put(128, first).put(129, second).putInt(136, 0xF800001F).putInt(140, -1);
        assertThat(decode(dds)).containsExactly(Integer.parseUnsignedInt(pixel, 16));
    }

    @ParameterizedTest
    @CsvSource({
        "40,16,F800,7E0,1F,0,F81F,FFFF00FF",
        "41,16,F00,F0,F,F000,8421,88442211",
        "40,24,FF,FF00,FF0000,0,302010,FF102030",
        "20000,8,FF,0,0,0,40,FF404040",
        "20001,16,FF,0,0,FF00,8040,80404040",
        "20000,8,0,0,0,0,40,FF404040",
        "20001,16,0,0,0,0,8040,80404040",
        "20001,32,FF0000,FF00,FF,FF000000,8040,80404040"
    })
    void plainPixelsFollowTheirMasks(ArgumentsAccessor row) throws AssetException {
        int[] hex = IntStream.range(0, 8)
                .map(i -> Integer.parseUnsignedInt(row.getString(i), 16))
                .toArray();
        ByteBuffer dds = header(1, 1, 132).putInt(80, hex[0]).putInt(88, row.getInteger(1));
        dds.putInt(92, hex[2])
                .putInt(96, hex[3])
                .putInt(100, hex[4])
                .putInt(104, hex[5])
                .putInt(128, hex[6]);
        assertThat(decode(dds)).containsExactly(hex[7]);
    }

    @ParameterizedTest
    @CsvSource({"28,80102030", "87,80302010", "88,FF302010", "61,FF101010"})
    void soDoThoseOfTheNewerHeader(int dxgi, String pixel) throws AssetException {
        byte[] dds = ByteBuffer.wrap(noise("DX10", dxgi))
                .putInt(148, 0x10203080)
                .put(13, (byte) 0)
                .put(12, (byte) 1)
                .array();
        assertThat(decode(dds)[0]).isEqualTo(Integer.parseUnsignedInt(pixel, 16));
    }

    @ParameterizedTest
    @CsvSource({
        "DX10,95,BC6H",
        "DX10,81,signed BC4",
        "DX10,84,signed BC5",
        "DX10,2,floating-point",
        "DX10,107,DXGI format 107",
        "BC5S,0,signed BC5",
        "ETC1,0,ETC1"
    })
    void whatIsNotReadIsNamed(String code, int dxgi, String name) {
        assertThatThrownBy(() -> decode(noise(code, dxgi))).hasMessageContainingAll(name, "save it as PNG");
    }

    @Test
    void indicesGiveThePalettesColours() throws AssetException {
        ByteBuffer dds = header(2, 1, 128 + 1024 + 2).putInt(80, 0x20).putInt(88, 8);
        dds.putInt(128, 0xFF302010).putInt(128 + 4 * 200, 0x800000FF).put(128 + 1024, (byte) 200);
        assertThat(decode(dds)).containsExactly(0x80FF0000, 0xFF102030);
    }

    @Test
    void aCodeCountsWithoutItsFlag() throws AssetException {
        byte[] unflagged = noise("DXT5", 0);
        unflagged[80] = 0;
        assertThat(decode(unflagged)).isEqualTo(decode(noise("DXT5", 0)));
    }

    @ParameterizedTest
    @CsvSource({"0x200,255,YUV", "0x80000,255,signed", "0x40,0,without channel masks"})
    void plainPixelsThatAreNoColoursAreNamed(int flags, int redMask, String words) {
        ByteBuffer dds = header(1, 1, 132).putInt(80, flags).putInt(88, 32).putInt(92, redMask);
        assertThatThrownBy(() -> decode(dds)).hasMessageContainingAll(words, "save it as PNG");
    }
}
