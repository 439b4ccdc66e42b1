package dev.karakuri.effects.internal.json;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** Quantities, curves and colours in our JSON, each read and written. */
final class JsonValues {
    interface Step<T> {
        T apply(JsonTree value) throws AssetException;
    }

    static final Map<String, Curve> CURVES = Collections.unmodifiableMap(new TreeMap<>(Map.of(
            "one", Curve.ONE, "rise", Curve.RISE, "fall", Curve.FALL, "puff", Curve.PUFF, "ease-out", Curve.EASE_OUT)));

    private static final Pattern COLOR = Pattern.compile("#\\p{XDigit}{6}");

    private JsonValues() {}

    /** Takes a step, and gives a builder's refusal the line and the key of the value. */
    static <T> T checked(JsonTree value, Step<T> step) throws AssetException {
        try {
            return step.apply(value);
        } catch (IllegalArgumentException e) {
            throw value.error(Text.printable(String.valueOf(e.getMessage())));
        }
    }

    static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    static Quantity quantity(JsonTree value) throws AssetException {
        if (!value.isObject()) {
            return range(value);
        }
        value.allowOnly("from", "to", "by", "curve", "shared", "clamp");
        if (value.has("to") && value.has("by")) {
            throw value.error("has \"to\" and \"by\"; need one");
        }
        Quantity quantity = value.has("from") ? range(value.get("from")) : Quantity.of(0);
        Curve curve = value.has("curve") ? checked(value.get("curve"), JsonValues::curve) : Curve.RISE;
        if (value.has("by")) {
            quantity = quantity.plus(range(value.get("by")), curve);
        } else if (value.has("to") || value.has("curve") || !value.has("from")) {
            quantity = quantity.to(range(value.get("to")), curve);
        }
        if (value.has("clamp")) {
            float[] limits = value.get("clamp").asFloats(2);
            quantity = quantity.clamped(limits[0], limits[1]);
        }
        return value.booleanOr("shared", false) ? quantity.shared() : quantity;
    }

    private static Quantity range(JsonTree value) throws AssetException {
        if (value.isNumber()) {
            return Quantity.of(value.asFloat());
        }
        if (!value.isArray()) {
            throw value.mismatch("a number, or a list of the least and the most");
        }
        float[] ends = value.asFloats(2);
        return Quantity.between(ends[0], ends[1]);
    }

    static Object write(Quantity quantity) {
        Object start = range(quantity.startMin(), quantity.startMax());
        if (quantity.isPlain() && !quantity.isShared() && !quantity.isClamped()) {
            return start;
        }
        Map<String, Object> written = start.equals(0f) && !quantity.isPlain() ? object() : object("from", start);
        if (!quantity.isPlain()) {
            written.put(quantity.isRelative() ? "by" : "to", range(quantity.endMin(), quantity.endMax()));
            if (!quantity.curve().equals(Curve.RISE)) {
                written.put("curve", write(quantity.curve()));
            }
        }
        if (quantity.isClamped()) {
            written.put("clamp", List.of(quantity.clampMin(), quantity.clampMax()));
        }
        if (quantity.isShared()) {
            written.put("shared", true);
        }
        return written;
    }

    private static Object range(float min, float max) {
        return min == max ? (Object) min : List.of(min, max);
    }

    private static Curve curve(JsonTree value) throws AssetException {
        if (value.isString()) {
            return Objects.requireNonNull(CURVES.get(value.asOneOf(CURVES.keySet())));
        }
        List<JsonTree> keys = value.asList();
        float[] timesAndValues = new float[2 * keys.size()];
        for (int i = 0; i < keys.size(); i++) {
            System.arraycopy(keys.get(i).asFloats(2), 0, timesAndValues, 2 * i, 2);
        }
        return Curve.of(timesAndValues);
    }

    private static Object write(Curve curve) {
        for (Map.Entry<String, Curve> named : CURVES.entrySet()) {
            if (named.getValue().equals(curve)) {
                return named.getKey();
            }
        }
        return IntStream.range(0, curve.keyCount())
                .mapToObj(key -> List.of(curve.time(key), curve.value(key)))
                .toList();
    }

    static int color(JsonTree value) throws AssetException {
        if (!value.isString() || !COLOR.matcher(value.asString()).matches()) {
            throw value.mismatch("a colour such as \"#ff8000\"");
        }
        return Integer.parseInt(value.asString().substring(1), 16);
    }

    static String write(int color) {
        return String.format(Locale.ROOT, "#%06x", color);
    }

    static Gradient gradient(JsonTree value) throws AssetException {
        if (!value.isArray()) {
            return Gradient.of(color(value));
        }
        List<JsonTree> keys = value.asList();
        boolean timed = !keys.isEmpty() && keys.get(0).isArray();
        float[] times = new float[keys.size()];
        int[] colors = new int[keys.size()];
        for (int i = 0; i < colors.length; i++) {
            JsonTree key = keys.get(i);
            if (timed && !(key.isArray() && key.asList().size() == 2)) {
                throw key.mismatch("a time and a colour, such as [0.5, \"#ff8000\"]");
            }
            times[i] = timed ? key.asList().get(0).asFloat() : 0;
            colors[i] = color(timed ? key.asList().get(1) : key);
        }
        return timed ? Gradient.of(times, colors) : Gradient.of(colors);
    }

    static Object write(Gradient gradient) {
        int[] colors =
                IntStream.range(0, gradient.keyCount()).map(gradient::color).toArray();
        if (gradient.equals(Gradient.of(colors))) {
            return colors.length == 1
                    ? write(colors[0])
                    : Arrays.stream(colors).mapToObj(JsonValues::write).toList();
        }
        return IntStream.range(0, colors.length)
                .mapToObj(key -> List.<Object>of(gradient.time(key), write(colors[key])))
                .toList();
    }

    static List<Float> write(Vector3fc vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }
}
