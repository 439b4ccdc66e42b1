package dev.karakuri.collision;

import java.util.Objects;

/** Argument checks. Each is written so that NaN fails. */
final class Check {
    /** Beyond this, a double no longer holds a position to a fraction of a pixel. */
    private static final double MAX_COORDINATE = 1e15;

    private static final double MIN_SCALE = 1e-9;
    private static final double MAX_SCALE = 1e9;

    private Check() {}

    static void coordinate(String name, double value) {
        if (!(Math.abs(value) <= MAX_COORDINATE)) {
            throw failure(name, value, "a number within 1e15 of 0");
        }
    }

    static void ray(double x, double y, double moveX, double moveY) {
        coordinate("x", x);
        coordinate("y", y);
        coordinate("moveX", moveX);
        coordinate("moveY", moveY);
    }

    static void circle(double x, double y, double radius) {
        coordinate("x", x);
        coordinate("y", y);
        length("radius", radius);
    }

    static <T> T present(String name, T value) {
        return Objects.requireNonNull(value, name);
    }

    static void length(String name, double value) {
        if (!(value >= 0 && value <= MAX_COORDINATE)) {
            throw failure(name, value, "0 to 1e15");
        }
    }

    static void scale(String name, double value) {
        if (!(Math.abs(value) >= MIN_SCALE && Math.abs(value) <= MAX_SCALE)) {
            throw failure(name, value, "a size of 1e-9 to 1e9, of either sign");
        }
    }

    static void within(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw failure(name, value, least + " to " + most);
        }
    }

    static void range(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw failure(name, value, least + " to " + most);
        }
    }

    static void pixels(int length, int width, int height) {
        if (length != (long) width * height) {
            throw failure("the array's length", length, "width x height, " + width + " x " + height);
        }
    }

    private static IllegalArgumentException failure(String name, Object value, String rule) {
        return new IllegalArgumentException(name + " is " + value + "; need " + rule);
    }
}
