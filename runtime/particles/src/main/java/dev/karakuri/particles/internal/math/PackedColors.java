package dev.karakuri.particles.internal.math;

/** Arithmetic on colours packed as 0xAABBGGRR, which lie in memory as the bytes R, G, B, A. */
public final class PackedColors {
    public static final int WHITE = -1;
    public static final int RGB = 0xffffff;

    private PackedColors() {}

    public static int checkRgb(int color) {
        if ((color & ~RGB) != 0) {
            throw new IllegalArgumentException("color is 0x" + Integer.toHexString(color) + "; need 0xRRGGBB");
        }
        return color;
    }

    /** 0xRRGGBB as 0x00BBGGRR. */
    public static int fromRgb(int rgb) {
        return Integer.reverseBytes(rgb) >>> 8;
    }

    public static int toByte(float share) {
        return Math.max(0, Math.min(255, (int) (share * 255 + 0.5f)));
    }

    public static int multiply(int a, int b) {
        return product(a, b, 0) | product(a, b, 8) | product(a, b, 16) | product(a, b, 24);
    }

    /** A share of the way from one colour to another, alpha too. */
    public static int lerp(int a, int b, float share) {
        int shares = toByte(share) * 0x01010101;
        return (mix(a, b, shares) & RGB) | mixed(a, b, shares, ~shares, 24);
    }

    /** Multiplies the byte at {@code shift} by {@code level} / 255. */
    public static int scale(int color, int shift, int level) {
        return (color & ~(255 << shift)) | product(color, level << shift, shift);
    }

    /** Each of red, green and blue goes from {@code a} toward {@code b} by its byte of {@code shares}. */
    public static int mix(int a, int b, int shares) {
        int rest = ~shares;
        return (a & ~RGB) | mixed(a, b, shares, rest, 0) | mixed(a, b, shares, rest, 8) | mixed(a, b, shares, rest, 16);
    }

    private static int product(int a, int b, int shift) {
        return divideBy255(((a >>> shift) & 255) * ((b >>> shift) & 255)) << shift;
    }

    private static int mixed(int a, int b, int shares, int rest, int shift) {
        int sum = ((a >>> shift) & 255) * ((rest >>> shift) & 255) + ((b >>> shift) & 255) * ((shares >>> shift) & 255);
        return divideBy255(sum) << shift;
    }

    private static int divideBy255(int value) {
        return ((value + 128) * 257) >>> 16;
    }
}
