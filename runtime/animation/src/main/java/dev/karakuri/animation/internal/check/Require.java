package dev.karakuri.animation.internal.check;

import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Argument checks. Each names the argument, its value and the rule, and each fails on NaN. */
public final class Require {
    private Require() {}

    public static IllegalArgumentException broken(String name, Object value, String rule) {
        return new IllegalArgumentException(name + " is " + value + "; need " + rule);
    }

    public static float finite(String name, float value) {
        if (!Float.isFinite(value)) {
            throw broken(name, value, "a finite number");
        }
        return value;
    }

    public static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw broken(name, value, "a finite number");
        }
        return value;
    }

    public static void finite(String name, float x, float y, float z) {
        if (!(Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z))) {
            throw broken(name, "(" + x + ", " + y + ", " + z + ")", "finite numbers");
        }
    }

    public static void finite(String name, Vector3fc value) {
        finite(name, value.x(), value.y(), value.z());
    }

    public static Vector3f vector(String name, float x, float y, float z) {
        finite(name, x, y, z);
        return new Vector3f(x, y, z);
    }

    public static float notNegative(String name, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw broken(name, value, "finite, >= 0");
        }
        return value;
    }

    public static double notNegative(String name, double value) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw broken(name, value, "finite, >= 0");
        }
        return value;
    }

    public static int notNegative(String name, int value) {
        if (value < 0) {
            throw broken(name, value, ">= 0");
        }
        return value;
    }

    public static float positive(String name, float value) {
        if (!(value > 0 && Float.isFinite(value))) {
            throw broken(name, value, "finite, > 0");
        }
        return value;
    }

    public static float share(String name, float value) {
        if (!(value >= 0 && value <= 1)) {
            throw broken(name, value, "0 to 1");
        }
        return value;
    }

    public static int within(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw broken(name, value, most < least ? "an index, but there are none" : least + " to " + most);
        }
        return value;
    }

    public static int index(String name, int value, int count) {
        return within(name, value, 0, count - 1);
    }

    /** Checks a rotation and returns the factor that brings it to unit length. */
    public static float rotation(String name, Quaternionfc value) {
        float squared = value.lengthSquared();
        if (!(squared > 1e-12f && Float.isFinite(squared))) {
            String text = "(" + value.x() + ", " + value.y() + ", " + value.z() + ", " + value.w() + ")";
            throw broken(name, text, "a finite quaternion that is not zero");
        }
        return (float) (1 / Math.sqrt(squared));
    }
}
