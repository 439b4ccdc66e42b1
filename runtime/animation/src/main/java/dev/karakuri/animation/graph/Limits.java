package dev.karakuri.animation.graph;

import dev.karakuri.animation.internal.check.Require;

/** The ranges of arguments. Within them every sum that play makes stays finite, and every update ends soon. */
final class Limits {
    static final int MOST_CLIPS_IN_A_BLEND = 64;

    private static final double LONGEST = 3600;
    private static final double LARGEST = 1e9;

    private Limits() {}

    static double seconds(String name, double value) {
        return within(name, value, 0, LONGEST);
    }

    static double value(String name, double value) {
        return within(name, value, -LARGEST, LARGEST);
    }

    static double within(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw Require.broken(name, value, least + " to " + most);
        }
        return value;
    }
}
