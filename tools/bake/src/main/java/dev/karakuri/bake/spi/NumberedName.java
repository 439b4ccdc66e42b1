package dev.karakuri.bake.spi;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file name with a place for a number, as in {@code frame-%04d.png}. Any other percent sign is plain text. */
public record NumberedName(String before, int digits, String after) {
    private static final Pattern NUMBER = Pattern.compile("%([0-9]{0,2})d");

    public static Optional<NumberedName> parse(String name) {
        Matcher number = NUMBER.matcher(name);
        if (!number.find()) {
            return Optional.empty();
        }
        int digits = number.group(1).isEmpty() ? 1 : Integer.parseInt(number.group(1));
        return Optional.of(new NumberedName(name.substring(0, number.start()), digits, name.substring(number.end())));
    }

    public String with(long number) {
        String text = Long.toString(number);
        return before + "0".repeat(Math.max(0, digits - text.length())) + text + after;
    }
}
