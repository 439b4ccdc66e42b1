package dev.karakuri.particles;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Argument checks. Each names the argument, its value and the rule, and fails on NaN. */
final class Checks {
    /** The largest magnitude of a number in an effect, small enough that no product of them overflows a float. */
    static final float LARGEST = 1e7f;

    private Checks() {}

    static float number(String name, float value) {
        return within(name, value, -LARGEST, LARGEST);
    }

    static float nonNegative(String name, float value) {
        return within(name, value, 0, LARGEST);
    }

    static float within(String name, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    name + " is " + text(value) + "; need " + text(least) + " to " + text(most));
        }
        return value;
    }

    static int within(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " is " + value + "; need " + least + " to " + most);
        }
        return value;
    }

    static float finite(String name, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(name + " is " + value + "; need a finite number");
        }
        return value;
    }

    static Quantity within(String name, Quantity value, float least, float most) {
        within(name, value.least(), least, most);
        within(name, value.most(), least, most);
        return value;
    }

    static Quantity withoutCurve(String name, Quantity value) {
        if (value.varies()) {
            throw new IllegalArgumentException(name + " has a curve; need a number or a range");
        }
        return value;
    }

    static Vector3fc vector(String name, float x, float y, float z) {
        return new Vector3f(number(name + " x", x), number(name + " y", y), number(name + " z", z));
    }

    /** The vector as given, so that a file written from it reads back bit for bit. */
    static Vector3fc direction(String name, float x, float y, float z) {
        Vector3fc vector = vector(name, x, y, z);
        if (!(vector.lengthSquared() > 1e-20f)) {
            throw new IllegalArgumentException(name + " has no length; need a direction");
        }
        return vector;
    }

    static void keyTimes(float[] times) {
        within("the number of keys", times.length, 1, Curve.MAX_KEYS);
        for (int i = 0; i < times.length; i++) {
            within("the time of key " + i, times[i], i == 0 ? 0f : times[i - 1], 1f);
        }
    }

    private static String text(float value) {
        return value == (long) value ? Long.toString((long) value) : Float.toString(value);
    }
}
