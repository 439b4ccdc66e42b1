package dev.karakuri.assets.internal.image;

import static dev.karakuri.assets.internal.image.ChannelMasks.packed;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.Text;
import java.nio.charset.StandardCharsets;

/** Decodes the first and largest surface of a DirectDraw file, by Microsoft's "Programming Guide for DDS". */
public final class DdsDecoder {
    private static final int HEADER_BYTES = 128;
    private static final int DX10_HEADER_BYTES = 148;
    private static final int HAS_ALPHA = 0x3;
    private static final int HAS_CODE = 0x4;
    private static final int INDEXED = 0x20;
    private static final int YUV = 0x200;
    private static final int LUMINANCE = 0x20000;
    private static final int SIGNED = 0xC0000;
    private static final int PALETTE_BYTES = 4 * 256;
    private static final ChannelMasks RGBA = new ChannelMasks(0xFF, 0xFF00, 0xFF0000, 0xFF000000);

    private final byte[] dds;
    private final String file;
    private final int width;
    private final int height;
    private int at = HEADER_BYTES;

    private DdsDecoder(byte[] dds, String file) {
        this.dds = dds;
        this.file = file;
        height = field(12);
        width = field(16);
    }

    public static ArgbImage decode(byte[] dds, String file) throws AssetException {
        ImageChecks.checkLength(ImageFormat.DDS, dds, HEADER_BYTES, file);
        DdsDecoder decoder = new DdsDecoder(dds, file);
        ImageChecks.checkSize(ImageFormat.DDS, decoder.width, decoder.height, dds.length, file);
        // Some writers give a code and forget its flag.
        boolean coded = (decoder.field(80) & HAS_CODE) != 0 || (decoder.field(88) == 0 && decoder.field(84) != 0);
        int[] pixels = coded ? decoder.byCode() : decoder.byMasks();
        return ArgbImage.wrap(decoder.width, decoder.height, pixels);
    }

    private int[] byMasks() throws AssetException {
        int flags = field(80);
        int bits = field(88);
        if (bits != 8 && bits != 16 && bits != 24 && bits != 32) {
            throw unread("pixels of " + bits + " bits");
        }
        if ((flags & (YUV | SIGNED)) != 0) {
            throw unread((flags & YUV) != 0 ? "YUV pixels" : "signed pixels");
        }
        if ((flags & INDEXED) != 0 && bits == 8) {
            return indexed();
        }
        int alpha = (flags & HAS_ALPHA) != 0 ? field(104) : 0;
        if ((flags & LUMINANCE) == 0) {
            if ((field(92) | field(96) | field(100) | alpha) == 0) {
                throw unread("pixels without channel masks");
            }
            return plain(bits / 8, new ChannelMasks(field(92), field(96), field(100), alpha));
        }
        // Pillow declares the size and the masks of colour for its grey, or masks outside the pixel, or none.
        if (bits > 16 || field(92) >>> bits != 0 || field(92) == 0) {
            return (flags & HAS_ALPHA) == 0 || bits == 8
                    ? plain(1, ChannelMasks.GREY)
                    : plain(2, ChannelMasks.GREY_ALPHA);
        }
        return plain(bits / 8, new ChannelMasks(field(92), field(92), field(92), alpha));
    }

    private int[] indexed() throws AssetException {
        at += PALETTE_BYTES;
        int[] pixels = plain(1, ChannelMasks.GREY);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = RGBA.argb(dds, HEADER_BYTES + 4 * (pixels[i] & 0xFF), 4);
        }
        return pixels;
    }

    private int[] byCode() throws AssetException {
        String code = new String(dds, 84, 4, StandardCharsets.ISO_8859_1);
        return switch (code) {
            case "DXT1" -> blocks(8, BlockDecoders::bc1);
            case "DXT2" -> straightened(blocks(16, BlockDecoders::bc2));
            case "DXT3" -> blocks(16, BlockDecoders::bc2);
            case "DXT4" -> straightened(blocks(16, BlockDecoders::bc3));
            case "DXT5" -> blocks(16, BlockDecoders::bc3);
            case "ATI1", "BC4U" -> blocks(8, BlockDecoders::bc4);
            case "ATI2", "BC5U" -> blocks(16, BlockDecoders::bc5);
            case "BC4S", "BC5S" -> throw unread("signed " + code.substring(0, 3));
            case "DX10" -> byDxgiFormat();
            default ->
                throw unread(
                        field(84) >= 111 && field(84) <= 116
                                ? "floating-point pixels"
                                : field(84) >>> 8 == 0 ? "Direct3D format " + field(84) : "format " + Text.quote(code));
        };
    }

    private int[] byDxgiFormat() throws AssetException {
        ImageChecks.checkLength(ImageFormat.DDS, dds, DX10_HEADER_BYTES, file);
        at = DX10_HEADER_BYTES;
        int format = field(HEADER_BYTES);
        return switch (format) {
            case 27, 28, 29 -> plain(4, RGBA);
            case 87, 90, 91 -> plain(4, ChannelMasks.ARGB);
            case 88, 92, 93 -> plain(4, ChannelMasks.RGB);
            case 61 -> plain(1, ChannelMasks.GREY);
            case 70, 71, 72 -> blocks(8, BlockDecoders::bc1);
            case 73, 74, 75 -> blocks(16, BlockDecoders::bc2);
            case 76, 77, 78 -> blocks(16, BlockDecoders::bc3);
            case 79, 80 -> blocks(8, BlockDecoders::bc4);
            case 82, 83 -> blocks(16, BlockDecoders::bc5);
            case 97, 98, 99 -> blocks(16, new Bc7Decoder()::decode);
            case 81 -> throw unread("signed BC4");
            case 84 -> throw unread("signed BC5");
            case 94, 95, 96 -> throw unread("BC6H");
            case 2, 6, 10, 16, 26, 34, 41, 54 -> throw unread("floating-point pixels");
            default -> throw unread("DXGI format " + format);
        };
    }

    private int[] plain(int pixelBytes, ChannelMasks masks) throws AssetException {
        ImageChecks.checkLength(ImageFormat.DDS, dds, at + (long) width * height * pixelBytes, file);
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = masks.argb(dds, at + i * pixelBytes, pixelBytes);
        }
        return pixels;
    }

    /** Blocks at the right and the bottom may reach past the image. */
    private int[] blocks(int blockBytes, BlockDecoders.Decoder decoder) throws AssetException {
        long count = (long) ((width + 3) / 4) * ((height + 3) / 4);
        ImageChecks.checkLength(ImageFormat.DDS, dds, at + count * blockBytes, file);
        int[] pixels = new int[width * height];
        int[] block = new int[16];
        for (int top = 0; top < height; top += 4) {
            for (int left = 0; left < width; left += 4, at += blockBytes) {
                decoder.decode(dds, at, block);
                for (int row = 0; row < Math.min(4, height - top); row++) {
                    System.arraycopy(block, 4 * row, pixels, (top + row) * width + left, Math.min(4, width - left));
                }
            }
        }
        return pixels;
    }

    /** DXT2 and DXT4 hold colours that are multiplied by their alpha. */
    private static int[] straightened(int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            int alpha = pixels[i] >>> 24;
            int straight = alpha << 24;
            for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
                straight |= Math.min(0xFF, ((pixels[i] >> shift) & 0xFF) * 0xFF / alpha) << shift;
            }
            pixels[i] = straight;
        }
        return pixels;
    }

    private int field(int offset) {
        return packed(dds, offset, 4);
    }

    private AssetException unread(String what) {
        return new AssetException(
                file, "", "the DDS image uses " + what + ", which is not read; save it as PNG, or as BC1, BC3 or BC7");
    }
}
