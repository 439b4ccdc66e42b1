package dev.karakuri.assets.internal.imageio;

import dev.karakuri.assets.ArgbImage;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;

/** Turns what ImageIO decodes into our one image type. */
final class Rasters {
    private Rasters() {}

    /** {@code getRGB} is slow and takes grey to be linear, which brightens it; so plain samples are read as they are. */
    static ArgbImage toArgb(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        ColorModel model = image.getColorModel();
        if (!hasPlainSamples(model)) {
            return ArgbImage.wrap(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        }
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int shift = model.getComponentSize(0) - 8;
        int channelStep = model.getNumColorComponents() == 3 ? 1 : 0;
        boolean hasAlpha = model.hasAlpha();
        int[] pixels = new int[width * height];
        int[] row = new int[width * bands];
        for (int y = 0; y < height; y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                int at = x * bands;
                int alpha = hasAlpha ? row[at + bands - 1] >> shift : 0xFF;
                pixels[y * width + x] = alpha << 24
                        | (row[at] >> shift) << 16
                        | (row[at + channelStep] >> shift) << 8
                        | (row[at + 2 * channelStep] >> shift);
            }
        }
        return ArgbImage.wrap(width, height, pixels);
    }

    private static boolean hasPlainSamples(ColorModel model) {
        int space = model.getColorSpace().getType();
        int bits = model.getComponentSize(0);
        return model instanceof ComponentColorModel
                && !model.isAlphaPremultiplied()
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB)
                && ((model.getTransferType() == DataBuffer.TYPE_BYTE && bits == 8)
                        || (model.getTransferType() == DataBuffer.TYPE_USHORT && bits == 16));
    }
}
