package dev.karakuri.assets;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;

/** One small picture in each format, most written here byte by byte. */
final class ImageSamples {
    static final int[] PIXELS = {0xFFFF0000, 0x8000FF00, 0x400000FF, 0x00102030, 0xFF405060, 0xC0708090};
    static final int[] OPAQUE =
            Arrays.stream(PIXELS).map(pixel -> pixel | 0xFF000000).toArray();

    private ImageSamples() {}

    static byte[] png() {
        return Images.encodePng(ArgbImage.wrap(3, 2, PIXELS));
    }

    static byte[] tga(int bits, boolean rle, boolean topDown, int alphaBits) {
        ByteBuffer out = buffer();
        out.put((byte) 0).put((byte) 0).put((byte) (rle ? 10 : 2)).put(new byte[9]);
        out.putShort((short) 3).putShort((short) 2).put((byte) bits).put((byte) ((topDown ? 0x20 : 0) | alphaBits));
        for (int i = 0; i < 6; i++) {
            if (rle && i % 3 < 2) {
                // Each row is a run of one pixel, and then two literal ones.
                out.put((byte) (i % 3 == 0 ? 0x80 : 1));
            }
            out.putInt(PIXELS[topDown ? i : (i + 3) % 6]).position(out.position() - 4 + bits / 8);
        }
        return bytes(out);
    }

    static byte[] bmp32(int[] pixels, boolean topDown) {
        ByteBuffer out =
                buffer().put((byte) 'B').put((byte) 'M').putInt(78).putInt(0).putInt(54);
        out.putInt(40)
                .putInt(3)
                .putInt(topDown ? -2 : 2)
                .putShort((short) 1)
                .putShort((short) 32)
                .put(new byte[24]);
        for (int i = 0; i < 6; i++) {
            out.putInt(pixels[topDown ? i : (i + 3) % 6]);
        }
        return bytes(out);
    }

    static byte[] plainDds() {
        ByteBuffer out = ddsHeader(3, 2).putInt(0x41).putInt(0).putInt(32);
        out.putInt(0xFF0000)
                .putInt(0xFF00)
                .putInt(0xFF)
                .putInt(0xFF000000)
                .putInt(0x1000)
                .put(new byte[16]);
        Arrays.stream(PIXELS).forEach(out::putInt);
        return bytes(out);
    }

    /** One block of 4 by 4: red, with alpha 0x80. */
    static byte[] dxt5() {
        ByteBuffer out = ddsHeader(4, 4).putInt(4).put("DXT5".getBytes(StandardCharsets.US_ASCII));
        out.put(new byte[20]).putInt(0x1000).put(new byte[16]);
        return bytes(
                out.put((byte) 0x80).put(new byte[7]).putShort((short) 0xF800).put(new byte[6]));
    }

    /** One block, in the mode of three subsets. */
    static byte[] bc7() {
        ByteBuffer out = ddsHeader(4, 3).putInt(4).put("DX10".getBytes(StandardCharsets.US_ASCII));
        return bytes(out.put(new byte[40])
                .putInt(98)
                .put(new byte[16])
                .putLong(0x123456789ABCDEF1L)
                .putLong(-77));
    }

    static byte[] byImageIo(String format) throws IOException {
        BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_3BYTE_BGR);
        image.setRGB(0, 0, 3, 2, OPAQUE, 0, 3);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }

    /** A grey PNG of one filtered row, in which the sample {@code key} is transparent unless it is negative. */
    static byte[] greyPng(int width, int height, int bits, int key, byte... row) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(packed)) {
            deflater.write(0);
            deflater.write(row);
        }
        ByteBuffer out = buffer().order(ByteOrder.BIG_ENDIAN).putLong(0x89504E470D0A1A0AL);
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) bits)
                        .array(),
                out);
        if (key >= 0) {
            chunk("tRNS", new byte[] {0, (byte) key}, out);
        }
        chunk("IDAT", packed.toByteArray(), out);
        chunk("IEND", new byte[0], out);
        return bytes(out);
    }

    static List<byte[]> all() throws IOException {
        return List.of(
                png(),
                greyPng(2, 1, 4, 5, (byte) 0x5A),
                tga(32, true, false, 8),
                tga(24, false, true, 0),
                bmp32(PIXELS, false),
                plainDds(),
                dxt5(),
                bc7(),
                byImageIo("bmp"),
                byImageIo("gif"),
                byImageIo("jpeg"));
    }

    private static void chunk(String type, byte[] data, ByteBuffer out) {
        CRC32 crc = new CRC32();
        crc.update(type.getBytes(StandardCharsets.US_ASCII));
        crc.update(data);
        out.putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data)
                .putInt((int) crc.getValue());
    }

    private static ByteBuffer ddsHeader(int width, int height) {
        ByteBuffer out = buffer().put("DDS ".getBytes(StandardCharsets.US_ASCII))
                .putInt(124)
                .putInt(0x1007);
        return out.putInt(height).putInt(width).put(new byte[56]).putInt(32);
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(512).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] bytes(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.position()];
        buffer.get(0, bytes);
        return bytes;
    }
}
