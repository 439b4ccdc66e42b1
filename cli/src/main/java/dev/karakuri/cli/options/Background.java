package dev.karakuri.cli.options;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The value of {@code --background}: an opaque colour, or 0 for none at all. */
public record Background(int argb) {
    /** Nothing behind the subject. */
    public static final Background TRANSPARENT = new Background(0);

    /** Reads {@code #RRGGBB} or {@code transparent}. The {@code #}, which starts a shell's comment, may be left out. */
    public static final class Converter implements ITypeConverter<Background> {
        @Override
        public Background convert(String text) {
            if (text.equalsIgnoreCase("transparent")) {
                return TRANSPARENT;
            }
            if (!text.matches("#?\\p{XDigit}{6}")) {
                throw new TypeConversionException("'" + text + "' is not a background; need #RRGGBB or transparent");
            }
            return new Background(0xFF000000 | Integer.parseInt(text.substring(text.length() - 6), 16));
        }
    }
}
