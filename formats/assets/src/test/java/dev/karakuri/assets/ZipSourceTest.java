package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.spi.ZipSource;
import dev.karakuri.testkit.Damage;
import dev.karakuri.testkit.Zips;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZipSourceTest {
    private static final byte[] DATA = new byte[5000];

    /** A zip of one entry, with a 32-bit field of its table of contents changed. */
    private static AssetSource withField(int offset, int value) throws IOException {
        ByteBuffer zip = ByteBuffer.wrap(Zips.of(StandardCharsets.UTF_8, Map.of("a.bin", DATA)))
                .order(ByteOrder.LITTLE_ENDIAN);
        return AssetSource.zip(
                zip.putInt(zip.getInt(zip.limit() - 6) + offset, value).array(), "a.zip");
    }

    @ParameterizedTest
    @CsvSource({"windows-31j,初音ミク,表情.png", "GBK,洛天依,脸.png", "GBK,初音ミク,顔.png", "UTF-8,Кошка,顔.png"})
    void namesAreReadInTheirOwnCodePage(String charset, String folder, String file, @TempDir Path disk)
            throws IOException {
        byte[] bytes = Zips.of(Charset.forName(charset), Map.of(folder + "/" + file, DATA, "__MACOSX/._a", DATA));
        for (AssetSource zip :
                List.of(AssetSource.zip(bytes, "a.zip"), AssetSource.zip(Files.write(disk.resolve("a.zip"), bytes)))) {
            assertThat(zip.list("")).containsExactly(folder);
            assertThat(zip.list(folder)).containsExactly(file);
            assertThat(zip.read(folder + "/" + file)).isEqualTo(DATA);
            assertThat(zip.open("other")).isNull();
        }
    }

    @Test
    void moreEntriesThanTheOldFormatCountsAreAllListed() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        IntStream.range(0, 66_000).forEach(i -> files.put("f" + i, new byte[0]));
        assertThat(ZipSource.of(Zips.of(StandardCharsets.UTF_8, files), "a.zip").files())
                .hasSize(66_000);
    }

    @Test
    void sizesAreCheckedBeforeAndWhileInflating() {
        assertThatThrownBy(() -> withField(24, 2_000_000_000).read("a.bin"))
                .hasMessage("a.zip#a.bin: inflates to 2000000000 bytes, past the limit of 1024 MiB");
        assertThatThrownBy(() -> withField(24, 900_000_000).read("a.bin"))
                .hasMessageContaining("more than the zip can hold");
        assertThatThrownBy(() -> withField(24, 100).read("a.bin"))
                .hasMessageContaining("inflates past its declared size of 100");
        assertThatThrownBy(() -> withField(24, 6000).read("a.bin"))
                .hasMessageContaining("shorter than its declared size");
    }

    @Test
    void whatCannotBeInflatedSaysWhy() {
        assertThatThrownBy(() -> withField(16, 1).read("a.bin")).hasMessageContaining("checksum");
        assertThatThrownBy(() -> withField(8, 8 << 16 | 1).read("a.bin")).hasMessageContaining("password");
        assertThatThrownBy(() -> withField(8, 14 << 16).read("a.bin")).hasMessageContaining("compression method 14");
        assertThatThrownBy(() -> AssetSource.zip(Arrays.copyOf(ZipFuzzer.seeds().get(0), 100), "a.zip"))
                .hasMessageContaining("a.zip: the zip is cut short");
    }

    @Test
    void anyDamageGivesAZipOrOurException() throws IOException {
        Damage.everyByte(ZipFuzzer.seeds().get(0), ZipFuzzer::fuzzerTestOneInput);
    }

    @ParameterizedTest
    @CsvSource({"0,顔.png", "1,plain"})
    void aUnicodeNameBesideThePlainOneCountsUnlessItIsStale(int staleness, String expected) throws IOException {
        CRC32 crc = new CRC32();
        crc.update("plain".getBytes(StandardCharsets.US_ASCII));
        ByteBuffer extra = ByteBuffer.allocate(16)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putChar((char) 0x7075)
                .putChar((char) 12);
        extra.put((byte) 1).putInt((int) crc.getValue() + staleness).put("顔.png".getBytes(StandardCharsets.UTF_8));
        assertThat(AssetSource.zip(withExtra(extra.array()), "a.zip").list("")).containsExactly(expected);
    }

    @Test
    void sizesMayStandInAZip64Field() throws IOException {
        ByteBuffer zip = ByteBuffer.wrap(withExtra(ByteBuffer.allocate(20)
                        .put(0, (byte) 0x77)
                        .put(2, (byte) 16)
                        .array()))
                .order(ByteOrder.LITTLE_ENDIAN);
        int entry = zip.getInt(zip.limit() - 6);
        int extra = entry + 46 + "plain".length();
        zip.put(extra, (byte) 1).putLong(extra + 4, DATA.length).putLong(extra + 12, zip.getInt(entry + 20));
        zip.putLong(entry + 20, -1);
        assertThat(AssetSource.zip(zip.array(), "a.zip").read("plain")).isEqualTo(DATA);
    }

    @Test
    void aFolderListsEachChildOnce() throws IOException {
        Map<String, byte[]> files = Map.of("a/b/c", DATA, "a/b/d", DATA, "a/b.txt", DATA, "a/b0", DATA, "a0", DATA);
        AssetSource zip = AssetSource.zip(Zips.of(StandardCharsets.UTF_8, files), "a.zip");
        assertThat(zip.list("")).containsExactly("a", "a0");
        assertThat(zip.list("a")).containsExactly("b", "b.txt", "b0");
    }

    private static byte[] withExtra(byte[] extra) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            ZipEntry entry = new ZipEntry("plain");
            entry.setExtra(extra);
            zip.putNextEntry(entry);
            zip.write(DATA);
        }
        return bytes.toByteArray();
    }
}
