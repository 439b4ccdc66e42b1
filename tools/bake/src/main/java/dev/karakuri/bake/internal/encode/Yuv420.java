package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.ArgbImage;

/**
 * A frame as video encoders take it: limited-range BT.709, with one chroma sample for 2 x 2 pixels. A frame that is
 * smaller than the planes repeats its last row and column. Transparent pixels are laid over black.
 */
final class Yuv420 {
    private static final double RED = 0.2126;
    private static final double BLUE = 0.0722;
    private static final double GREEN = 1 - RED - BLUE;
    private static final int SHIFT = 16;
    private static final int Y_RED = fixed(219 * RED);
    private static final int Y_GREEN = fixed(219 * GREEN);
    private static final int Y_BLUE = fixed(219 * BLUE);
    private static final int U_RED = fixed(-112 * RED / (1 - BLUE));
    private static final int U_GREEN = fixed(-112 * GREEN / (1 - BLUE));
    private static final int V_GREEN = fixed(-112 * GREEN / (1 - RED));
    private static final int V_BLUE = fixed(-112 * BLUE / (1 - RED));
    private static final int CHROMA_OWN = fixed(112);

    final int width;
    final int height;
    /** Y, U and V, unsigned. */
    final byte[][] planes;

    /** Planes whose sides are the frame's, rounded up to a multiple of {@code block}, which is even. */
    Yuv420(int frameWidth, int frameHeight, int block) {
        width = (frameWidth + block - 1) / block * block;
        height = (frameHeight + block - 1) / block * block;
        int luma = width * height;
        planes = new byte[][] {new byte[luma], new byte[luma / 4], new byte[luma / 4]};
    }

    static int even(int side) {
        return side + (side & 1);
    }

    private static int fixed(double coefficient) {
        return (int) Math.round(coefficient / 255 * (1 << SHIFT));
    }

    void set(ArgbImage frame) {
        int[] pixels = frame.pixels();
        byte[] luma = planes[0];
        for (int y = 0, chroma = 0; y < height; y += 2) {
            int upper = Math.min(y, frame.height() - 1) * frame.width();
            int lower = Math.min(y + 1, frame.height() - 1) * frame.width();
            for (int x = 0; x < width; x += 2, chroma++) {
                int left = Math.min(x, frame.width() - 1);
                int right = Math.min(x + 1, frame.width() - 1);
                int a = overBlack(pixels[upper + left]);
                int b = overBlack(pixels[upper + right]);
                int c = overBlack(pixels[lower + left]);
                int d = overBlack(pixels[lower + right]);
                luma[y * width + x] = luma(a);
                luma[y * width + x + 1] = luma(b);
                luma[(y + 1) * width + x] = luma(c);
                luma[(y + 1) * width + x + 1] = luma(d);
                int redAndBlue = (a & 0xFF00FF) + (b & 0xFF00FF) + (c & 0xFF00FF) + (d & 0xFF00FF);
                int red = redAndBlue >> 16;
                int green = ((a & 0xFF00) + (b & 0xFF00) + (c & 0xFF00) + (d & 0xFF00)) >> 8;
                int blue = redAndBlue & 0xFFFF;
                planes[1][chroma] = chromaOfFour(U_RED * red + U_GREEN * green + CHROMA_OWN * blue);
                planes[2][chroma] = chromaOfFour(CHROMA_OWN * red + V_GREEN * green + V_BLUE * blue);
            }
        }
    }

    private static int overBlack(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 255) {
            return argb;
        }
        int red = (argb >> 16 & 255) * alpha / 255;
        int green = (argb >> 8 & 255) * alpha / 255;
        int blue = (argb & 255) * alpha / 255;
        return red << 16 | green << 8 | blue;
    }

    private static byte luma(int rgb) {
        int sum = Y_RED * (rgb >> 16 & 255) + Y_GREEN * (rgb >> 8 & 255) + Y_BLUE * (rgb & 255);
        return (byte) (16 + ((sum + (1 << (SHIFT - 1))) >> SHIFT));
    }

    private static byte chromaOfFour(int sum) {
        return (byte) (128 + ((sum + (1 << (SHIFT + 1))) >> (SHIFT + 2)));
    }
}
