package dev.karakuri.bake.internal.atlas;

import dev.karakuri.assets.ArgbImage;

/**
 * A frame trimmed to the pixels that show.
 *
 * @param left columns trimmed from the left
 * @param bottom rows trimmed from the bottom, which is where an atlas measures from
 */
record TrimmedFrame(ArgbImage image, int left, int bottom) {
    /** A frame that shows nothing keeps one clear pixel, since a region cannot be empty. */
    static TrimmedFrame of(ArgbImage frame) {
        int[] pixels = frame.pixels();
        int left = frame.width();
        int right = -1;
        int top = frame.height();
        int lowest = -1;
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                if (pixels[y * frame.width() + x] >>> 24 != 0) {
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                    top = Math.min(top, y);
                    lowest = y;
                }
            }
        }
        if (right < 0) {
            return new TrimmedFrame(ArgbImage.wrap(1, 1, new int[1]), 0, 0);
        }
        int width = right - left + 1;
        int height = lowest - top + 1;
        int[] kept = new int[width * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(pixels, (top + y) * frame.width() + left, kept, y * width, width);
        }
        return new TrimmedFrame(ArgbImage.wrap(width, height, kept), left, frame.height() - 1 - lowest);
    }
}
