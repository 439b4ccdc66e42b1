package dev.karakuri.effects.internal.convert;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.effects.internal.parse.Numbers;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import java.util.Arrays;
import java.util.List;

/** The values of a libGDX 3D effect, in our terms. */
final class PfxValues {
    static final Quantity ZERO = Quantity.of(0);

    private PfxValues() {}

    /** The end of an object's class name, such as {@code RegionInfluencer$Single}. */
    static String classOf(JsonTree object) throws AssetException {
        String name = object.stringOr("class", "");
        return name.substring(name.lastIndexOf('.') + 1);
    }

    static Quantity low(JsonTree value) throws AssetException {
        return Quantity.between(value.floatOr("lowMin", 0), value.floatOr("lowMax", 0));
    }

    static Quantity high(JsonTree value) throws AssetException {
        return Quantity.between(value.floatOr("highMin", 0), value.floatOr("highMax", 0));
    }

    static boolean isActive(JsonTree value) throws AssetException {
        return value.booleanOr("active", false);
    }

    static Quantity scaled(JsonTree value) throws AssetException {
        return scaled(value, 1, 0);
    }

    /** The value times a factor, plus a shift. */
    static Quantity scaled(JsonTree value, double factor, double shift) throws AssetException {
        boolean relative = value.booleanOr("relative", false);
        return GdxImporter.quantity(
                GdxImporter.map(low(value), each -> each * factor + shift),
                GdxImporter.map(high(value), each -> each * factor + (relative ? 0 : shift)),
                relative,
                curve(value));
    }

    static Curve curve(JsonTree value) throws AssetException {
        float[] times = timeline(value, value.get("scaling").asList().size());
        float[] keys = new float[2 * times.length];
        for (int i = 0; i < times.length; i++) {
            keys[2 * i] = times[i];
            keys[2 * i + 1] = value.get("scaling").asList().get(i).asFloat();
        }
        return Curve.of(keys);
    }

    static Gradient gradient(JsonTree value) throws AssetException {
        float[] shares =
                value.get("colors").asFloats(value.get("colors").asList().size());
        float[] times = timeline(value, shares.length / 3);
        int[] colors = new int[times.length];
        Arrays.setAll(colors, i -> Numbers.color(shares[3 * i], shares[3 * i + 1], shares[3 * i + 2]));
        return Gradient.of(times, colors);
    }

    /** The times of at most {@code keys} keys, in order from 0 to 1. */
    private static float[] timeline(JsonTree value, int keys) throws AssetException {
        List<JsonTree> given = value.get("timeline").asList();
        float[] times = new float[Math.min(keys, given.size())];
        for (int i = 0; i < times.length; i++) {
            times[i] =
                    Math.max(i == 0 ? 0 : times[i - 1], Math.min(1, given.get(i).asFloat()));
        }
        return times;
    }

    static boolean isFixed(Quantity value) {
        return value.least() == value.most();
    }

    static float mean(Quantity value) {
        return (value.least() + value.most()) / 2;
    }
}
