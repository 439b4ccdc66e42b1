package dev.karakuri.assets.internal.image;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.UnreadFormats;
import java.util.Arrays;

/** What every decoder asks of an image before and after decoding it. */
public final class ImageChecks {
    private ImageChecks() {}

    /** The format of a file that starts with {@code head}, or a failure that says what the file is instead. */
    public static ImageFormat formatOf(byte[] head, String file) throws AssetException {
        ImageFormat format = ImageFormat.of(head);
        if (format == null) {
            UnreadFormats.refuse(head, file);
            throw new AssetException(
                    file,
                    "",
                    head.length == 0 ? "the file is empty" : "not a PNG, JPEG, BMP, TGA, DDS, GIF or WebP image");
        }
        return format;
    }

    /** Refuses a size past our limits, or one that a file of {@code length} bytes cannot hold. */
    public static void checkSize(ImageFormat format, long width, long height, int length, String file)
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

    /** Fails unless the file has at least {@code needed} bytes. */
    static void checkLength(ImageFormat format, byte[] bytes, long needed, String file) throws AssetException {
        if (bytes.length < needed) {
            throw new AssetException(file, "", "the " + format + " image is cut short");
        }
    }

    /** In BMP and TGA, alpha that is zero everywhere is padding. */
    static ArgbImage opaqueIfAllClear(ArgbImage image) {
        int[] pixels = image.pixels();
        for (int pixel : pixels) {
            if (pixel >>> 24 != 0) {
                return image;
            }
        }
        Arrays.setAll(pixels, i -> pixels[i] | 0xFF000000);
        return image;
    }
}
