package dev.karakuri.web.internal.substitute;

/** Stands for Jackson's optional fast printer of doubles. */
public final class PlainDoubleToDecimal {
    private PlainDoubleToDecimal() {}

    public static String toString(double value) {
        return Double.toString(value);
    }
}
