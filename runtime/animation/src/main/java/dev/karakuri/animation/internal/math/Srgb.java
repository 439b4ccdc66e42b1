package dev.karakuri.animation.internal.math;

/** Converts one channel of a colour between linear light and sRGB. */
public final class Srgb {
    private Srgb() {}

    public static float toLinear(float encoded) {
        return encoded <= 0.04045f
                ? encoded / 12.92f
                : (float) StrictMath.pow((Math.min(encoded, 1) + 0.055) / 1.055, 2.4);
    }

    public static float fromLinear(float linear) {
        return linear <= 0.0031308f ? linear * 12.92f : (float) (1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055);
    }
}
