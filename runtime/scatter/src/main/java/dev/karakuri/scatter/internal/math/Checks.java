package dev.karakuri.scatter.internal.math;

/** The checks that the builders and the queries share. Each is written so that NaN fails it. */
public final class Checks {
    private Checks() {}

    public static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " is " + value + "; need a finite number");
        }
        return value;
    }

    public static double positive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " is " + value + "; need finite, > 0");
        }
        return value;
    }

    public static double notNegative(String name, double value) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " is " + value + "; need finite, >= 0");
        }
        return value;
    }

    public static double between(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " is " + value + "; need " + least + " to " + most);
        }
        return value;
    }

    public static void pixels(int width, int height, int length) {
        if (width <= 0 || height <= 0 || (long) width * height != length) {
            throw new IllegalArgumentException(
                    "the image is " + width + " x " + height + " with " + length + " pixels; need width x height > 0");
        }
    }
}
