package dev.karakuri.bake.spi;

import dev.karakuri.assets.ArgbImage;

/** Makes a picture smaller by averaging, weighted by alpha so that clear pixels lend no colour. */
public final class Downsampler {
    private Downsampler() {}

    /** The picture at a size no larger than its own. */
    public static ArgbImage to(ArgbImage image, int width, int height) {
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            int top = y * image.height() / height;
            int bottom = (y + 1) * image.height() / height;
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] =
                        average(image, x * image.width() / width, top, (x + 1) * image.width() / width, bottom);
            }
        }
        return ArgbImage.wrap(width, height, pixels);
    }

    private static int average(ArgbImage image, int left, int top, int right, int bottom) {
        long weight = 0;
        long red = 0;
        long green = 0;
        long blue = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int pixel = image.pixels()[y * image.width() + x];
                long alpha = Integer.toUnsignedLong(pixel) >> 24;
                weight += alpha;
                red += alpha * (pixel >> 16 & 255);
                green += alpha * (pixel >> 8 & 255);
                blue += alpha * (pixel & 255);
            }
        }
        int alpha = rounded(weight, (long) (right - left) * (bottom - top));
        return alpha == 0
                ? 0
                : alpha << 24 | rounded(red, weight) << 16 | rounded(green, weight) << 8 | rounded(blue, weight);
    }

    private static int rounded(long sum, long count) {
        return (int) ((sum + count / 2) / count);
    }
}
