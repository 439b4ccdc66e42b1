package dev.karakuri.assets.internal.image;

import static dev.karakuri.assets.internal.image.ChannelMasks.packed;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.ImageFormat;

/**
 * Decodes Truevision TGA: colour, grey or with a palette, raw or run-length, from any corner. Many writers of 32-bit files
 * declare that they have no alpha; MMD uses the channel regardless, and so does this.
 */
public final class TgaDecoder {
    private static final int HEADER_BYTES = 18;
    private static final int INDEXED = 1;
    private static final int GREY = 3;
    private static final int RUN_LENGTH = 8;
    private static final int FROM_RIGHT = 0x10;
    private static final int FROM_TOP = 0x20;

    private final byte[] tga;
    private final String file;
    private final int pixelBytes;
    private final boolean indexed;
    private final ChannelMasks masks;
    private final int[] palette;
    private int at;

    private TgaDecoder(byte[] tga, String file) throws AssetException {
        this.tga = tga;
        this.file = file;
        int kind = tga[2] & ~RUN_LENGTH;
        indexed = kind == INDEXED;
        pixelBytes = (tga[16] + 7) / 8;
        masks = kind == GREY && pixelBytes == 2
                ? ChannelMasks.GREY_ALPHA
                : masks(indexed ? tga[7] : Math.max(8, tga[16]));
        at = HEADER_BYTES + packed(tga, 0, 1);
        int entries = tga[1] * packed(tga, 5, 2);
        int entryBytes = (packed(tga, 7, 1) + 7) / 8;
        require((long) entries * entryBytes);
        palette = new int[indexed ? entries : 0];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = masks.argb(tga, at + i * entryBytes, entryBytes);
        }
        at += entries * entryBytes;
    }

    /** Decodes a file that {@link ImageFormat} takes for TGA. */
    public static ArgbImage decode(byte[] tga, String file) throws AssetException {
        int width = packed(tga, 12, 2);
        int height = packed(tga, 14, 2);
        ImageChecks.checkSize(ImageFormat.TGA, width, height, tga.length, file);
        TgaDecoder decoder = new TgaDecoder(tga, file);
        int[] pixels = tga[16] == 1 ? decoder.blackAndWhite(width, height) : decoder.pixels(width * height);
        if ((tga[17] & FROM_RIGHT) != 0) {
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width / 2; x++) {
                    swap(pixels, y * width + x, y * width + width - 1 - x);
                }
            }
        }
        if ((tga[17] & FROM_TOP) == 0) {
            for (int y = 0; y < height / 2; y++) {
                for (int x = 0; x < width; x++) {
                    swap(pixels, y * width + x, (height - 1 - y) * width + x);
                }
            }
        }
        return ImageChecks.opaqueIfAllClear(ArgbImage.wrap(width, height, pixels));
    }

    private ChannelMasks masks(int bits) throws AssetException {
        return switch (bits) {
            case 8 -> ChannelMasks.GREY;
            case 15, 16 -> new ChannelMasks(0x7C00, 0x3E0, 0x1F, bits == 16 && (tga[17] & 0xF) != 0 ? 0x8000 : 0);
            case 24 -> ChannelMasks.RGB;
            case 32 -> ChannelMasks.ARGB;
            default -> throw new AssetException(file, "", "the TGA image has a palette of " + bits + " bits a colour");
        };
    }

    /** The pixels in the file's order. A packet may cross rows. */
    private int[] pixels(int count) throws AssetException {
        int[] pixels = new int[count];
        int done = 0;
        while (done < count) {
            int length = count;
            boolean repeats = false;
            if ((tga[2] & RUN_LENGTH) != 0) {
                require(1);
                repeats = tga[at] < 0;
                length = Math.min((tga[at++] & 0x7F) + 1, count - done);
            }
            require((long) (repeats ? 1 : length) * pixelBytes);
            for (int i = 0; i < length; i++, done++) {
                pixels[done] = repeats && i > 0 ? pixels[done - 1] : nextPixel();
            }
        }
        return pixels;
    }

    /** A bit for each pixel, the highest first, with each row in whole bytes. */
    private int[] blackAndWhite(int width, int height) throws AssetException {
        int rowBytes = (width + 7) / 8;
        require((long) rowBytes * height);
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean white = (tga[at + y * rowBytes + x / 8] & (0x80 >> (x % 8))) != 0;
                pixels[y * width + x] = white ? 0xFFFFFFFF : 0xFF000000;
            }
        }
        return pixels;
    }

    private int nextPixel() throws AssetException {
        int start = at;
        at += pixelBytes;
        if (!indexed) {
            return masks.argb(tga, start, pixelBytes);
        }
        int index = packed(tga, start, pixelBytes) - packed(tga, 3, 2);
        if (index < 0 || index >= palette.length) {
            throw new AssetException(file, "byte " + start, "the TGA image names a colour that its palette lacks");
        }
        return palette[index];
    }

    private void require(long bytes) throws AssetException {
        ImageChecks.checkLength(ImageFormat.TGA, tga, at + bytes, file);
    }

    private static void swap(int[] pixels, int first, int second) {
        int kept = pixels[first];
        pixels[first] = pixels[second];
        pixels[second] = kept;
    }
}
