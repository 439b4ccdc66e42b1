package dev.karakuri.cli.options;

import dev.karakuri.bake.spi.BakeLimits;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The value of {@code --size}, in pixels. */
public record PictureSize(int width, int height) {
    private static final int LONGEST_SIDE = BakeLimits.LONGEST_PICTURE_SIDE;
    private static final Pattern FORM = Pattern.compile("([0-9]{1,9})[xX]([0-9]{1,9})");

    /** Width over height. */
    public float aspect() {
        return width / (float) height;
    }

    /** Reads {@code 1280x720}. */
    public static final class Converter implements ITypeConverter<PictureSize> {
        @Override
        public PictureSize convert(String text) {
            Matcher sides = FORM.matcher(text);
            if (sides.matches()) {
                int width = Integer.parseInt(sides.group(1));
                int height = Integer.parseInt(sides.group(2));
                if (Math.min(width, height) >= 1 && Math.max(width, height) <= LONGEST_SIDE) {
                    return new PictureSize(width, height);
                }
            }
            throw new TypeConversionException(
                    "'" + text + "' is not a size; need WIDTHxHEIGHT, each from 1 to " + LONGEST_SIDE);
        }
    }
}
