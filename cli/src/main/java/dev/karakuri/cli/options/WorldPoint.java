package dev.karakuri.cli.options;

import java.math.BigDecimal;
import org.joml.Vector3f;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The value of {@code --eye} or {@code --target}, in world metres. */
public record WorldPoint(float x, float y, float z) {
    private static final float FARTHEST = 1e6f;

    Vector3f toVector() {
        return new Vector3f(x, y, z);
    }

    /** Reads {@code X,Y,Z}. */
    public static final class Converter implements ITypeConverter<WorldPoint> {
        @Override
        public WorldPoint convert(String text) {
            String[] parts = text.split(",", -1);
            if (parts.length != 3) {
                throw notAPoint(text);
            }
            return new WorldPoint(coordinate(parts[0], text), coordinate(parts[1], text), coordinate(parts[2], text));
        }

        private static float coordinate(String part, String text) {
            try {
                float value = new BigDecimal(part.strip()).floatValue();
                if (Math.abs(value) <= FARTHEST) {
                    return value;
                }
            } catch (NumberFormatException e) {
                throw notAPoint(text);
            }
            throw notAPoint(text);
        }

        private static TypeConversionException notAPoint(String text) {
            return new TypeConversionException(
                    "'" + text + "' is not a point; need X,Y,Z, each within a million metres");
        }
    }
}
