package dev.karakuri.assets.spi;

import dev.karakuri.assets.internal.stream.Streams;
import org.jspecify.annotations.Nullable;

/** The image formats that are read. Each constant's name is also its name in ImageIO. */
public enum ImageFormat {
    PNG,
    JPEG,
    GIF,
    BMP,
    DDS,
    WEBP,
    TIFF,
    TGA;

    /** The bytes that {@link #of} needs. */
    public static final int HEAD_BYTES = 18;

    /** The format of a file that starts with {@code head}, or null if it is not an image. */
    public static @Nullable ImageFormat of(byte[] head) {
        if (Streams.matches(head, 0, "\u0089PNG")) {
            return PNG;
        } else if (Streams.matches(head, 0, "\u00FF\u00D8\u00FF")) {
            return JPEG;
        } else if (Streams.matches(head, 0, "GIF8")) {
            return GIF;
        } else if (Streams.matches(head, 0, "BM") && Streams.matches(head, 15, "\0\0\0")) {
            return BMP;
        } else if (Streams.matches(head, 0, "DDS |")) {
            return DDS;
        } else if (Streams.matches(head, 0, "RIFF") && Streams.matches(head, 8, "WEBP")) {
            return WEBP;
        } else if (Streams.matches(head, 0, "II*\0") || Streams.matches(head, 0, "MM\0*")) {
            return TIFF;
        }
        return isTga(head) ? TGA : null;
    }

    /** TGA has no signature, so its header's fields must all make sense. */
    private static boolean isTga(byte[] head) {
        if (head.length < HEAD_BYTES) {
            return false;
        }
        int kind = head[2] & ~8;
        int depth = head[16];
        return (head[1] == 1 || (head[1] == 0 && kind != 1))
                && kind >= 1
                && kind <= 3
                && (head[12] | head[13]) != 0
                && (head[14] | head[15]) != 0
                && ((depth == 1 && head[2] == 3)
                        || depth == 8
                        || depth == 15
                        || depth == 16
                        || depth == 24
                        || depth == 32);
    }
}
