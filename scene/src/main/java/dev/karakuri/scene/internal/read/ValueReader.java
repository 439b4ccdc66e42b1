package dev.karakuri.scene.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.scatter.Area;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** Reads the kinds of value that a scene file is made of, each within its range. */
final class ValueReader {
    /** The farthest that a file may put anything, in metres: a float still resolves a centimetre there. */
    static final double FARTHEST = 100_000;
    /** The farthest that anything is drawn, in metres. */
    static final double FARTHEST_SEEN = 5000;
    /** The longest time in a file, in seconds. */
    static final double LONGEST = 86_400;

    private ValueReader() {}

    static double number(JsonTree value, double least, double most) throws AssetException {
        double number = value.asDouble();
        if (number < least || number > most) {
            throw value.mismatch(plain(least) + " to " + plain(most));
        }
        return number;
    }

    static double number(JsonTree owner, String key, double fallback, double least, double most) throws AssetException {
        return owner.has(key) ? number(owner.get(key), least, most) : fallback;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    static double[] coordinates(JsonTree value, int count) throws AssetException {
        double[] numbers = value.asDoubles(count);
        for (JsonTree element : value.asList()) {
            number(element, -FARTHEST, FARTHEST);
        }
        return numbers;
    }

    static Vector3f point(JsonTree value) throws AssetException {
        double[] xyz = coordinates(value, 3);
        return new Vector3f((float) xyz[0], (float) xyz[1], (float) xyz[2]);
    }

    static Vector3f position(JsonTree owner) throws AssetException {
        return owner.has("position") ? point(owner.get("position")) : new Vector3f();
    }

    static Vector3f direction(JsonTree value) throws AssetException {
        Vector3f direction = point(value);
        if (direction.length() < 1e-6f) {
            throw value.mismatch("a direction that is not zero");
        }
        return direction.normalize();
    }

    /** The {@code turn} member, which is in degrees. */
    static double turn(JsonTree owner) throws AssetException {
        return number(owner, "turn", 0, -3600, 3600);
    }

    static double scale(JsonTree owner) throws AssetException {
        return number(owner, "scale", 1, 0.001, 1000);
    }

    static int color(JsonTree value) throws AssetException {
        if (!value.isString() || !value.asString().matches("#\\p{XDigit}{6}")) {
            throw value.mismatch("a colour such as \"#FF8800\"");
        }
        return Integer.parseInt(value.asString().substring(1), 16);
    }

    static int color(JsonTree owner, String key, int fallback) throws AssetException {
        return owner.has(key) ? color(owner.get(key)) : fallback;
    }

    /** The rectangle [x0, z0, x1, z1]. */
    static Area area(JsonTree value) throws AssetException {
        double[] corners = coordinates(value, 4);
        return checked(value, () -> Area.rectangle(corners[0], corners[1], corners[2], corners[3]));
    }

    /** Gives a builder's complaint about several values together the place in the file that they came from. */
    static <T> T checked(JsonTree place, Supplier<T> step) throws AssetException {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw place.error(String.valueOf(e.getMessage()));
        }
    }

    static List<JsonTree> list(JsonTree owner, String key, int most) throws AssetException {
        List<JsonTree> elements = owner.listOrEmpty(key);
        if (elements.size() > most) {
            throw owner.get(key).error("has " + elements.size() + " entries; need at most " + most);
        }
        return elements;
    }
}
