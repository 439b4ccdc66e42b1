package dev.karakuri.assets;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageInputStreamImpl;

/** ImageIO within our limits, and with the alpha that its decoders lose put back. */
final class ImageDecoder {
    private static final String TGA_FOOTER = "TRUEVISION-XFILE.\0";
    private static final int TGA_FOOTER_BYTES = 26;
    private static final int DDS_LEVEL_COUNT = 28;

    private ImageDecoder() {}

    static ImageFormat formatOf(byte[] head, String file) throws AssetException {
        ImageFormat format = ImageFormat.of(head);
        if (format == null) {
            throw new AssetException(
                    file,
                    "",
                    head.length == 0 ? "the file is empty" : "not a PNG, JPEG, BMP, TGA, DDS, GIF or WebP image");
        }
        return format;
    }

    static ArgbImage decode(byte[] bytes, String file) throws AssetException {
        ImageFormat format = formatOf(bytes, file);
        try {
            return switch (format) {
                case BMP -> isPlain32BitBmp(bytes) ? decodePlain32BitBmp(bytes, file) : read(format, bytes, file);
                case TGA -> opaqueIfAllClear(read(format, withRoomForFooter(withAlphaDeclared(bytes)), file));
                case DDS -> read(format, withoutMipmaps(bytes), file);
                case PNG -> withGreyKey(read(format, bytes, file), bytes);
                default -> read(format, bytes, file);
            };
        } catch (AssetException e) {
            throw e;
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(file, e);
        } catch (IOException | RuntimeException e) {
            // The decoders answer damage with whatever their arithmetic happens to throw.
            throw e.getCause() instanceof OutOfMemoryError
                    ? Bytes.outOfMemory(file, e)
                    : new AssetException(
                            file, "", "the " + format + " image is damaged, cut short or of a rare kind", e);
        }
    }

    private static ArgbImage read(ImageFormat format, byte[] bytes, String file) throws IOException {
        Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format.name());
        if (!readers.hasNext()) {
            throw new AssetException(file, "", "no ImageIO plug-in for " + format + " is on the class path");
        }
        ImageReader reader = readers.next();
        try (ImageInputStream in = new ArrayInput(bytes)) {
            reader.setInput(in, false, true);
            checkSize(format, reader.getWidth(0), reader.getHeight(0), bytes.length, file);
            return Rasters.toArgb(reader.read(0));
        } finally {
            reader.dispose();
        }
    }

    private static void checkSize(ImageFormat format, long width, long height, int length, String file)
            throws AssetException {
        String size = "the image is " + width + "x" + height + " pixels";
        if (width < 1 || height < 1) {
            throw new AssetException(file, "", size + "; need at least 1x1");
        }
        if (width > Limits.IMAGE_SIDE || height > Limits.IMAGE_SIDE || width * height > Limits.IMAGE_PIXELS) {
            throw new AssetException(
                    file, "", size + ", past the limit of " + Limits.IMAGE_SIDE + " a side and 8192x8192 in all");
        }
        if (width * height > mostPixelsPerByte(format) * length) {
            throw new AssetException(file, "", size + ", more than its " + length + " bytes can hold");
        }
    }

    /** Generous bounds on each format's compression, which refuse a lying header before its pixels are allocated. */
    private static long mostPixelsPerByte(ImageFormat format) {
        return switch (format) {
            case PNG -> 8L * Limits.DEFLATE_RATIO;
            case JPEG, GIF -> 4096;
            case TGA -> 64;
            case DDS -> 2;
            case BMP, WEBP, TIFF -> Limits.IMAGE_PIXELS;
        };
    }

    private static boolean isPlain32BitBmp(byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return bytes.length >= 54 && header.getInt(14) >= 40 && header.getShort(28) == 32 && header.getInt(30) == 0;
    }

    /** By the specification the fourth byte is unused, and ImageIO drops it; MMD and paint programs keep alpha there. */
    private static ArgbImage decodePlain32BitBmp(byte[] bytes, String file) throws AssetException {
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int width = data.getInt(18);
        boolean bottomUp = data.getInt(22) > 0;
        int height = Math.abs(data.getInt(22));
        checkSize(ImageFormat.BMP, width, height, bytes.length, file);
        if (4L * width * height > (long) bytes.length - data.getInt(10)) {
            throw new AssetException(file, "", "the BMP image is cut short");
        }
        int[] pixels = new int[width * height];
        for (int row = 0; row < height; row++) {
            data.position(data.getInt(10) + 4 * width * row);
            data.asIntBuffer().get(pixels, (bottomUp ? height - 1 - row : row) * width, width);
        }
        return opaqueIfAllClear(ArgbImage.wrap(width, height, pixels));
    }

    /** Many writers of 32-bit TGA leave its two declarations of alpha at "none". MMD uses the channel regardless. */
    private static byte[] withAlphaDeclared(byte[] tga) {
        if (tga[16] != 32) {
            return tga;
        }
        boolean footer = tga.length > ImageFormat.HEAD_BYTES + TGA_FOOTER_BYTES
                && Bytes.matches(tga, tga.length - TGA_FOOTER.length(), TGA_FOOTER);
        byte[] declared = Arrays.copyOf(tga, tga.length - (footer ? TGA_FOOTER_BYTES : 0));
        declared[17] = (byte) ((declared[17] & 0xF0) | 8);
        return declared;
    }

    /** The decoder always looks for a footer, and fails if a tiny file is too short to have one after its header. */
    private static byte[] withRoomForFooter(byte[] tga) {
        ByteBuffer header = ByteBuffer.wrap(tga).order(ByteOrder.LITTLE_ENDIAN);
        int palette = tga[1] * header.getChar(5) * (((tga[7] & 0xFF) + 7) / 8);
        int data = tga.length - ImageFormat.HEAD_BYTES - (tga[0] & 0xFF) - palette;
        int pixelBytes = (tga[16] + 7) / 8;
        long pixels = (long) header.getChar(12) * header.getChar(14);
        boolean runLength = (tga[2] & 8) != 0;
        long least = runLength ? (pixels + 127) / 128 * (1 + pixelBytes) : pixels * pixelBytes;
        return data >= least && data < TGA_FOOTER_BYTES ? Arrays.copyOf(tga, tga.length + TGA_FOOTER_BYTES) : tga;
    }

    /** Only the full-size image is wanted, and the decoder allocates for however many levels the header claims. */
    private static byte[] withoutMipmaps(byte[] dds) {
        return ByteBuffer.wrap(dds.clone())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(DDS_LEVEL_COUNT, 1)
                .array();
    }

    /** In BMP and TGA, alpha that is zero everywhere is padding. */
    private static ArgbImage opaqueIfAllClear(ArgbImage image) {
        int[] pixels = image.pixels();
        for (int pixel : pixels) {
            if (pixel >>> 24 != 0) {
                return image;
            }
        }
        Arrays.setAll(pixels, i -> pixels[i] | 0xFF000000);
        return image;
    }

    /** Below 8 bits, ImageIO compares a grey PNG's transparent value with samples that it has already scaled. */
    private static ArgbImage withGreyKey(ArgbImage image, byte[] png) {
        int depth = png[24];
        if (png[25] != 0 || depth >= 8) {
            return image;
        }
        ByteBuffer chunks = ByteBuffer.wrap(png);
        for (long at = 8; at + 10 <= png.length; at += 12 + Integer.toUnsignedLong(chunks.getInt((int) at))) {
            if (Bytes.matches(png, (int) at + 4, "tRNS")) {
                int key = chunks.getChar((int) at + 8) * 255 / ((1 << depth) - 1);
                int[] pixels = image.pixels();
                Arrays.setAll(pixels, i -> (pixels[i] & 0xFF) == key ? pixels[i] & 0xFFFFFF : pixels[i] | 0xFF000000);
                break;
            }
        }
        return image;
    }

    /** ImageIO's own streams copy their input to a cache, and do not tell a decoder how long it is. */
    private static final class ArrayInput extends ImageInputStreamImpl {
        private final byte[] bytes;

        ArrayInput(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() {
            bitOffset = 0;
            return streamPos < bytes.length ? bytes[(int) streamPos++] & 0xFF : -1;
        }

        @Override
        public int read(byte[] dest, int offset, int length) {
            bitOffset = 0;
            if (streamPos >= bytes.length) {
                return length == 0 ? 0 : -1;
            }
            int count = (int) Math.min(length, bytes.length - streamPos);
            System.arraycopy(bytes, (int) streamPos, dest, offset, count);
            streamPos += count;
            return count;
        }

        @Override
        public long length() {
            return bytes.length;
        }
    }
}
