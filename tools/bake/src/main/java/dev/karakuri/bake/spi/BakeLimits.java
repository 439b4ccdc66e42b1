package dev.karakuri.bake.spi;

/** What the bakers take, which the command line checks too, in the words of its flags. */
public final class BakeLimits {
    public static final double LOWEST_FPS = 0.01;
    public static final double HIGHEST_FPS = 1000;
    public static final int LONGEST_PICTURE_SIDE = 16384;

    /** With its gaps, a sprite of this side fills a page. */
    public static final int LONGEST_SPRITE_SIDE = 4092;

    public static final int MOST_DIRECTIONS = 360;

    private BakeLimits() {}

    /** Returns {@code value} if it lies from {@code least} to {@code most}, and otherwise throws. */
    public static double require(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    name + " is " + plain(value) + "; need " + plain(least) + " to " + plain(most));
        }
        return value;
    }

    private static String plain(double number) {
        return Float.toString((float) number).replaceFirst("\\.0$", "");
    }
}
