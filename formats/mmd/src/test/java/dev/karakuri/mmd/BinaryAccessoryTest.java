package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.CodePages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the binary and the compressed forms of a file to what its text gives. */
class BinaryAccessoryTest {
    private static final int HEADER = 16;

    /** Each word is one token: commas join the numbers of a list, which has fractions if they have points. */
    private static final String WORDS = """
            template Vector { <guid> ; }
            Material 緑の板 { 0.0,1.0,0.0,1.0,5.0 0.0,0.0,0.0,0.25,0.5,0.75 TextureFilename { "tex\\表.png" ; } }
            Mesh tile { <guid>
              4 0.0,0.0,0.0,1.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,1.5 2,3,2,1,0,3,0,1,3
              MeshTextureCoords { 4 0.0,0.0,1.0,0.0,0.0,1.0,0.5,0.25 }
              Custom { 1,2 Inner { "}" ; 0.5 } }
              MeshMaterialList { 1,2,0,0 { 緑の板 } }
            }
            Frame { FrameTransformMatrix { 2.0,0,0,0,0,1,0,0,0,0,1,0,0,0,3,1 } { tile <guid> } }""";

    private static final byte[] TEXT = ("xof 0303txt 0032 " + WORDS).getBytes(CodePages.CP932);

    static byte[] binary(int floatBits) {
        ByteBuffer out = ByteBuffer.allocate(2000).order(ByteOrder.LITTLE_ENDIAN);
        out.put(("xof 0303bin 00" + floatBits).getBytes(StandardCharsets.US_ASCII));
        for (String word : WORDS.split("\\s+", -1)) {
            switch (word) {
                case "{" -> out.putShort((short) 10);
                case "}" -> out.putShort((short) 11);
                case ";" -> out.putShort((short) 20);
                case "template" -> out.putShort((short) 31);
                case "<guid>" -> out.putShort((short) 5).putLong(-1).putLong(11);
                case "4" -> out.putShort((short) 3).putInt(4);
                default -> putData(word, floatBits, out);
            }
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private static void putData(String word, int floatBits, ByteBuffer out) {
        if (!Character.isDigit(word.charAt(0))) {
            byte[] text = word.replace("\"", "").getBytes(CodePages.CP932);
            out.putShort((short) (word.startsWith("\"") ? 2 : 1))
                    .putInt(text.length)
                    .put(text);
            return;
        }
        String[] numbers = word.split(",", -1);
        out.putShort((short) (word.contains(".") ? 7 : 6)).putInt(numbers.length);
        for (String number : numbers) {
            if (!word.contains(".")) {
                out.putInt(Integer.parseInt(number));
            } else if (floatBits == 32) {
                out.putFloat(Float.parseFloat(number));
            } else {
                out.putDouble(Double.parseDouble(number));
            }
        }
    }

    /** In small blocks, so that some refer to the one before. */
    static byte[] compressed(byte[] plain) {
        int block = 150;
        ByteBuffer out = ByteBuffer.allocate(2000).order(ByteOrder.LITTLE_ENDIAN);
        out.put(plain, 0, 9).put("zip".getBytes(StandardCharsets.US_ASCII)).put(plain, 12, 4);
        out.putInt(plain.length);
        byte[] packed = new byte[2 * block];
        for (int at = HEADER; at < plain.length; at += block) {
            int size = Math.min(block, plain.length - at);
            Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
            if (at > HEADER) {
                deflater.setDictionary(plain, at - block, block);
            }
            deflater.setInput(plain, at, size);
            deflater.finish();
            int length = deflater.deflate(packed);
            deflater.end();
            out.putShort((short) size)
                    .putShort((short) (length + 2))
                    .put((byte) 'C')
                    .put((byte) 'K');
            out.put(packed, 0, length);
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private static byte[] asPmx(byte[] file) throws IOException {
        Loaded<PmxDocument> read = Mmd.readAccessory(file, "file");
        assertThat(read.warnings()).isEmpty();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        read.asset().write(out);
        return out.toByteArray();
    }

    @Test
    void everyEncodingGivesTheSameModel() throws IOException {
        PmxDocument model = Mmd.readAccessory(binary(32), "file").asset();
        assertThat(model.textures).containsExactly("tex\\表.png");
        assertThat(model.materials).singleElement().satisfies(material -> {
            assertThat(material.name).isEqualTo("緑の板");
            assertThat(material.indexCount).isEqualTo(6);
        });
        for (byte[] file : List.of(binary(32), binary(64), compressed(binary(32)), compressed(TEXT))) {
            assertThat(asPmx(file)).isEqualTo(asPmx(TEXT));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCutIsNamedUnlessItFallsBetweenObjects(boolean packed) {
        byte[] file = packed ? compressed(binary(32)) : binary(32);
        int silent = 0;
        for (int length = HEADER + 1; length < file.length; length++) {
            try {
                List<Problem> warnings =
                        Mmd.readAccessory(Arrays.copyOf(file, length), "file").warnings();
                silent += warnings.stream().anyMatch(warning -> warning.code().equals("truncated")) ? 0 : 1;
            } catch (AssetException e) {
                assertThat(e).hasMessageFindingMatch("cut short|holds no mesh");
            }
        }
        assertThat(silent).isEqualTo(packed ? 0 : 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDamagedByteGivesAModelOrAMessage(boolean packed) {
        byte[] file = packed ? compressed(binary(32)) : binary(32);
        int refused = 0;
        for (int at = HEADER; at < file.length; at++) {
            for (int flip : new int[] {1, 0x80}) {
                byte[] damaged = file.clone();
                damaged[at] ^= (byte) flip;
                try {
                    Mmd.readAccessory(damaged, "file").then(Mmd::build);
                } catch (AssetException e) {
                    refused++;
                }
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void aCompressedFileThatUnpacksPastTheLimitIsRefusedAtOnce() {
        byte[] file = compressed(TEXT);
        file[HEADER + 3] = 0x40;
        assertThatThrownBy(() -> Mmd.readAccessory(file, "file")).hasMessageContaining("256 MiB");
    }
}
