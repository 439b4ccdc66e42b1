package dev.karakuri.assets.internal.image;

import static dev.karakuri.assets.internal.image.ChannelMasks.packed;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.ImageFormat;

/**
 * Decodes the BMP files that may hold alpha: those of 32 bits a pixel. Without masks the specification leaves the fourth
 * byte unused, and other decoders drop it; MMD and paint programs keep alpha there.
 */
public final class BmpDecoder {
    private static final int PLAIN = 0;
    private static final int COLOUR_MASKS = 3;
    private static final int ALL_MASKS = 6;
    private static final int MASKS = 54;

    private BmpDecoder() {}

    /** Whether this BMP is one for {@link #decode}. */
    public static boolean accepts(byte[] bmp) {
        if (bmp.length < MASKS || packed(bmp, 14, 4) < 40 || packed(bmp, 28, 2) != 32) {
            return false;
        }
        int compression = packed(bmp, 30, 4);
        return compression == PLAIN || compression == COLOUR_MASKS || compression == ALL_MASKS;
    }

    public static ArgbImage decode(byte[] bmp, String file) throws AssetException {
        int width = packed(bmp, 18, 4);
        boolean bottomUp = packed(bmp, 22, 4) > 0;
        int height = Math.abs(packed(bmp, 22, 4));
        int at = packed(bmp, 10, 4);
        ImageChecks.checkSize(ImageFormat.BMP, width, height, bmp.length, file);
        ImageChecks.checkLength(ImageFormat.BMP, bmp, (at & 0xFFFFFFFFL) + 4L * width * height, file);
        ChannelMasks masks = masks(bmp, file);
        int[] pixels = new int[width * height];
        for (int row = 0; row < height; row++) {
            int start = (bottomUp ? height - 1 - row : row) * width;
            for (int x = 0; x < width; x++, at += 4) {
                pixels[start + x] = masks.argb(bmp, at, 4);
            }
        }
        return ImageChecks.opaqueIfAllClear(ArgbImage.wrap(width, height, pixels));
    }

    private static ChannelMasks masks(byte[] bmp, String file) throws AssetException {
        int compression = packed(bmp, 30, 4);
        if (compression == PLAIN) {
            return ChannelMasks.ARGB;
        }
        ImageChecks.checkLength(ImageFormat.BMP, bmp, MASKS + 16, file);
        boolean hasAlpha = compression == ALL_MASKS || packed(bmp, 14, 4) >= 56;
        return new ChannelMasks(
                packed(bmp, MASKS, 4),
                packed(bmp, MASKS + 4, 4),
                packed(bmp, MASKS + 8, 4),
                hasAlpha ? packed(bmp, MASKS + 12, 4) : 0);
    }
}
