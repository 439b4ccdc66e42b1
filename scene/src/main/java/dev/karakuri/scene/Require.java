package dev.karakuri.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Checks of arguments. Each returns its value, or throws with the name, the value and the rule. */
final class Require {
    private Require() {}

    static double within(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " is " + value + "; need " + least + " to " + most);
        }
        return value;
    }

    static double seconds(String name, double value) {
        return within(name, value, 0, 1e9);
    }

    /** Returns a copy. */
    static Vector3fc finite(String name, Vector3fc value) {
        if (!value.isFinite()) {
            throw new IllegalArgumentException(
                    name + " is (" + value.x() + ", " + value.y() + ", " + value.z() + "); need finite values");
        }
        return new Vector3f(value);
    }

    static int rgb(String name, int value) {
        if (value >>> 24 != 0) {
            throw new IllegalArgumentException(name + " is 0x" + Integer.toHexString(value) + "; need 0xRRGGBB");
        }
        return value;
    }
}
