package dev.karakuri.cli.collide;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code --threshold} and {@code --key}, as a mixin. */
public final class MaskOptions {
    @Option(
            names = "--threshold",
            paramLabel = "ALPHA",
            converter = Threshold.class,
            description = "A pixel is solid if its alpha is greater than this, 0 to 255 (default: 127).")
    int threshold = 127;

    @Option(
            names = "--key",
            paramLabel = "topleft|#RRGGBB",
            converter = KeyColour.class,
            description = "The colour that is clear in images without transparency.")
    MaskRule.@Nullable Key key;

    /** What the two options ask for. */
    public MaskRule rule() {
        return new MaskRule(threshold, key);
    }

    /** Turns a parser's complaint into wrong usage. */
    static <T> T convert(String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException("'" + text + "': " + e.getMessage());
        }
    }

    static final class Threshold implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return MaskOptions.convert(text, MaskRule::parseThreshold);
        }
    }

    static final class KeyColour implements ITypeConverter<MaskRule.Key> {
        @Override
        public MaskRule.Key convert(String text) {
            return MaskOptions.convert(text, MaskRule.Key::parse);
        }
    }
}
