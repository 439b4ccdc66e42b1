package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;

/** The checks that the facades make at the door. Each returns the value that it passed. */
final class Arguments {
    private Arguments() {}

    static float notNegative(String name, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(name + " is " + value + "; need finite, >= 0");
        }
        return value;
    }

    static float positive(String name, float value) {
        if (!(value > 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(name + " is " + value + "; need finite, > 0");
        }
        return value;
    }

    static float within(String name, float value, int least, int most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " is " + value + "; need " + least + " to " + most);
        }
        return value;
    }

    static void finite(String name, float x, float y, float z) {
        if (!Float.isFinite(x + y + z)) {
            throw new IllegalArgumentException(name + " is (" + x + ", " + y + ", " + z + "); need finite values");
        }
    }

    static Color color(String name, Color color) {
        finite(name, color.r, color.g, color.b);
        return color;
    }

    /** Sets {@code dest} to the vector at unit length. */
    static Vector3 direction(float x, float y, float z, Vector3 dest) {
        double length = Math.sqrt((double) x * x + (double) y * y + (double) z * z);
        if (!(length > 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException(
                    "direction is (" + x + ", " + y + ", " + z + "); need finite, and not zero");
        }
        return dest.set((float) (x / length), (float) (y / length), (float) (z / length));
    }
}
