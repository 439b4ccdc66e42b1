package dev.karakuri.particles.internal.check;

import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Argument checks. Each names the argument, its value and the rule, and fails on NaN. */
public final class Checks {
    /** The largest magnitude of a number in an effect, small enough that no product of them overflows a float. */
    public static final float LARGEST = 1e7f;

    private Checks() {}

    public static float number(String name, float value) {
        return within(name, value, -LARGEST, LARGEST);
    }

    public static float nonNegative(String name, float value) {
        return within(name, value, 0, LARGEST);
    }

    public static float within(String name, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    name + " is " + text(value) + "; need " + text(least) + " to " + text(most));
        }
        return value;
    }

    public static int within(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " is " + value + "; need " + least + " to " + most);
        }
        return value;
    }

    /** An index among {@code count} things, which fails as a list's does. */
    public static int index(String name, int value, int count) {
        if (value < 0 || value >= count) {
            throw new IndexOutOfBoundsException(name + " is " + value
                    + (count == 0 ? "; need an index, but there are none" : "; need 0 to " + (count - 1)));
        }
        return value;
    }

    public static float finite(String name, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(name + " is " + value + "; need a finite number");
        }
        return value;
    }

    public static Vector3fc vector(String name, float x, float y, float z) {
        return new Vector3f(number(name + " x", x), number(name + " y", y), number(name + " z", z));
    }

    /** The vector as given, so that a file written from it reads back bit for bit. */
    public static Vector3fc direction(String name, float x, float y, float z) {
        Vector3fc vector = vector(name, x, y, z);
        if (!(vector.lengthSquared() > 1e-20f)) {
            throw new IllegalArgumentException(name + " has no length; need a direction");
        }
        return vector;
    }

    public static void keyTimes(float[] times) {
        within("the number of keys", times.length, 1, Limits.MAX_KEYS);
        for (int i = 0; i < times.length; i++) {
            within("the time of key " + i, times[i], i == 0 ? 0f : times[i - 1], 1f);
        }
    }

    public static void rotation(Quaternionfc rotation) {
        float lengthSquared = rotation.lengthSquared();
        if (!(lengthSquared > 1e-12f && Float.isFinite(lengthSquared))) {
            throw new IllegalArgumentException("rotation's squared length is " + lengthSquared + "; need finite, > 0");
        }
    }

    public static void noNulls(String name, List<?> values) {
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i) == null) {
                throw new NullPointerException(name + " holds null at " + i);
            }
        }
    }

    private static String text(float value) {
        return value == (long) value ? Long.toString((long) value) : Float.toString(value);
    }
}
