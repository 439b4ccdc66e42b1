package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;

/** The curve between the colours of images and screens, and linear light. */
public final class Srgb {
    private Srgb() {}

    public static float toLinear(float encoded) {
        return encoded <= 0.04045f ? encoded / 12.92f : (float) Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    public static float toEncoded(float linear) {
        return linear <= 0.0031308f ? linear * 12.92f : (float) (1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }

    /** Returns {@code dest}, set to the linear light of a colour. */
    public static Vector3 toLinear(Color encoded, Vector3 dest) {
        return dest.set(toLinear(encoded.r), toLinear(encoded.g), toLinear(encoded.b));
    }
}
