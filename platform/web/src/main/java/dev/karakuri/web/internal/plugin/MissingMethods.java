package dev.karakuri.web.internal.plugin;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.stream.Stream;

/** Methods that TeaVM's library lacks. Each nested class is for the class of {@code java.lang} that it names. */
final class MissingMethods {
    private MissingMethods() {}

    static final class OfCharacter {
        private OfCharacter() {}

        public static String toString(int codePoint) {
            return new String(Character.toChars(codePoint));
        }
    }

    static final class OfInteger {
        private OfInteger() {}

        public static long toUnsignedLong(int value) {
            return value & 0xFFFFFFFFL;
        }
    }

    static final class OfMath {
        private OfMath() {}

        /** In two halves, since the whole power of two may be out of range where the product is not. */
        public static double scalb(double value, int exponent) {
            int half = exponent / 2;
            return value * Math.pow(2, half) * Math.pow(2, exponent - half);
        }

        /** JOML names these, and calls them only under {@code -Djoml.useMathFma}. JavaScript has no fused operation. */
        public static float fma(float a, float b, float c) {
            return (float) ((double) a * b + c);
        }

        public static double fma(double a, double b, double c) {
            return a * b + c;
        }
    }

    /** Once a method is copied, {@code this} is the string. */
    static final class OfString {
        private OfString() {}

        public Stream<String> lines() {
            Object string = this;
            return new BufferedReader(new StringReader(string.toString())).lines();
        }
    }
}
