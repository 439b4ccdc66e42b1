package dev.karakuri.content.internal.cat;

import java.util.List;

/** Functions that shapes and motions are drawn with. They give the same bits on every machine. */
final class Curves {
    private Curves() {}

    /** The sine of an angle in whole turns. */
    static double sin(double turns) {
        return StrictMath.sin(2 * Math.PI * (turns - Math.floor(turns)));
    }

    /** The cosine of an angle in whole turns. */
    static double cos(double turns) {
        return sin(turns + 0.25);
    }

    static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }

    static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }

    /** Rises smoothly from 0 at {@code from} to 1 at {@code to}, which may be the smaller. */
    static double step(double from, double to, double value) {
        double t = clamp((value - from) / (to - from), 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** A parabola that is 1 midway between {@code from} and {@code to}, and 0 at them and beyond. */
    static double arch(double from, double to, double value) {
        double t = clamp((value - from) / (to - from), 0, 1);
        return 4 * t * (1 - t);
    }

    /** The height of a unit circle at {@code x}, and 0 outside it. */
    static double dome(double x) {
        return Math.sqrt(Math.max(0, 1 - x * x));
    }

    /** The Catmull-Rom spline that passes through all the points as {@code t} goes from 0 to 1. */
    static Vec through(List<Vec> points, double t) {
        int last = points.size() - 1;
        int span = (int) clamp(t * last, 0, last - 1);
        double s = t * last - span;
        Vec from = points.get(span);
        Vec to = points.get(span + 1);
        Vec chord = to.minus(from);
        Vec leaving = span == 0 ? chord : to.minus(points.get(span - 1)).times(0.5);
        Vec arriving =
                span == last - 1 ? chord : points.get(span + 2).minus(from).times(0.5);
        return from.plus(chord, s * s * (3 - 2 * s))
                .plus(leaving, s * (1 - s) * (1 - s))
                .plus(arriving, s * s * (s - 1));
    }

    /** The unit direction of {@link #through} at {@code t}. */
    static Vec heading(List<Vec> points, double t) {
        return through(points, t + 1e-3).minus(through(points, t - 1e-3)).unit();
    }
}
