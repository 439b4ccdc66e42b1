package dev.karakuri.web.internal.substitute;

/** The JVM's four instructions that order floating-point numbers. They differ in where they put NaN. */
public final class Comparisons {
    private Comparisons() {}

    public static int nanGreater(double a, double b) {
        return a == b ? 0 : isNaN(a) || isNaN(b) || a > b ? 1 : -1;
    }

    public static int nanLess(double a, double b) {
        return a == b ? 0 : isNaN(a) || isNaN(b) || a < b ? -1 : 1;
    }

    public static int nanGreater(float a, float b) {
        return nanGreater((double) a, (double) b);
    }

    public static int nanLess(float a, float b) {
        return nanLess((double) a, (double) b);
    }

    @SuppressWarnings({"IdentityBinaryExpression", "SelfComparison"}) // It is the cheapest test in JavaScript.
    private static boolean isNaN(double value) {
        return value != value;
    }
}
