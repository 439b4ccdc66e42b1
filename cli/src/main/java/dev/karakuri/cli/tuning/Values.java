package dev.karakuri.cli.tuning;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.particles.Curve;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How the mouse changes a number, a colour or a curve, and how each is written. */
public final class Values {
    private static final Pattern WHOLE =
            Pattern.compile(".*\\.(count|capacity|minimum|grid|segments|branches)(\\[\\d+])?");

    /** A named curve that is not straight becomes this many keys when it is first changed. */
    private static final int SAMPLED_KEYS = 9;

    private Values() {}

    /** A number that has been dragged by some points. The step of a point is about a hundredth of what it was. */
    public static String dragged(JsonTree number, double points, boolean finely) throws AssetException {
        double start = number.asDouble();
        int digit =
                (int) Math.floor(Math.log10(start == 0 ? 1 : Math.max(0.001, Math.abs(start)) * 3)) - (finely ? 3 : 2);
        BigDecimal steps = BigDecimal.valueOf(Math.round(points)).scaleByPowerOfTen(digit);
        BigDecimal value = BigDecimal.valueOf(start)
                .add(
                        WHOLE.matcher(number.path()).matches()
                                ? BigDecimal.valueOf(Math.round(points * Math.max(0.1, Math.pow(10, digit))))
                                : steps);
        return value.stripTrailingZeros().toPlainString();
    }

    public static boolean isColor(JsonTree value) throws AssetException {
        return value.isString() && value.asString().matches("#\\p{XDigit}{6}");
    }

    public static int rgb(JsonTree color) throws AssetException {
        return Integer.parseInt(color.asString().substring(1), 16);
    }

    public static String color(int rgb) {
        return String.format(Locale.ROOT, "\"#%06x\"", rgb & 0xffffff);
    }

    /** A curve's keys, each a time and a value. */
    public static List<float[]> keys(JsonTree curve) throws AssetException {
        List<float[]> keys = new ArrayList<>();
        if (curve.isArray()) {
            for (JsonTree key : curve.asList()) {
                keys.add(key.asFloats(2));
            }
            return keys;
        }
        Curve named = switch (curve.asString().toLowerCase(Locale.ROOT)) {
            case "one" -> Curve.ONE;
            case "rise" -> Curve.RISE;
            case "fall" -> Curve.FALL;
            case "puff" -> Curve.PUFF;
            default -> Curve.EASE_OUT;
        };
        int count = named.keyCount() > 2 ? SAMPLED_KEYS : 2;
        for (int i = 0; i < count; i++) {
            keys.add(new float[] {i / (count - 1f), named.at(i / (count - 1f))});
        }
        return keys;
    }

    public static String key(double time, double value) {
        return "[" + BigDecimal.valueOf(time).stripTrailingZeros().toPlainString() + ", " + rounded(value) + "]";
    }

    private static String rounded(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String curve(List<float[]> keys) {
        return keys.stream().map(key -> key(key[0], key[1])).collect(Collectors.joining(", ", "[", "]"));
    }
}
