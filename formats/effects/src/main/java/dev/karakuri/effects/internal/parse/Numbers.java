package dev.karakuri.effects.internal.parse;

/** Numbers and colours as other tools write them. */
public final class Numbers {
    private Numbers() {}

    /** The number, or NaN if the text is none. */
    public static float parse(String text) {
        try {
            return Float.parseFloat(text);
        } catch (NumberFormatException e) {
            return Float.NaN;
        }
    }

    /** 0xRRGGBB from shares, which are held to between 0 and 1. */
    public static int color(float red, float green, float blue) {
        return level(red) << 16 | level(green) << 8 | level(blue);
    }

    private static int level(float share) {
        return Math.round(255 * Math.max(0, Math.min(1, share)));
    }
}
