package dev.karakuri.cli.collide;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Numbers as people type and read them, in every locale alike. */
final class Numbers {
    private static final char MINUS_SIGN = '\u2212';

    private Numbers() {}

    static double parse(String text) {
        try {
            return new BigDecimal(text.strip().replace(MINUS_SIGN, '-')).doubleValue();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("need a number such as -12.5", e);
        }
    }

    /** A whole number has no fraction, so that programs read counts as integers. */
    static ArrayNode json(double... values) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        for (double value : values) {
            if (value == (double) (long) value) {
                array.add((long) value);
            } else {
                array.add(value);
            }
        }
        return array;
    }

    static String text(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> BigDecimal.valueOf(value)
                        .round(new MathContext(Math.abs(value) < 1000 ? 5 : 12))
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(", "));
    }
}
