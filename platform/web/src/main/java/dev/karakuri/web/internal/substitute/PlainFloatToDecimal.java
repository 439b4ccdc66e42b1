package dev.karakuri.web.internal.substitute;

/** Stands for Jackson's optional fast printer of floats. */
public final class PlainFloatToDecimal {
    private PlainFloatToDecimal() {}

    public static String toString(float value) {
        return Float.toString(value);
    }
}
