package dev.karakuri.effects.internal.parse;

import dev.karakuri.assets.AssetException;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.effects.internal.parse.GdxEmitter.Scaled;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads every dialect of libGDX's particle files. */
public final class GdxReader {
    private static final int MOST_KEYS = 1000;
    private static final int MOST_IMAGES = 1024;

    private final GdxLines lines;
    private final LoadContext loading;

    /** The next emitter's name, which can be told from an image path only once it has been taken. */
    private @Nullable String nextName;

    private GdxReader(String text, LoadContext loading) {
        this.lines = new GdxLines(text, loading);
        this.loading = loading;
    }

    public static List<GdxEmitter> read(String text, LoadContext loading) throws AssetException {
        GdxReader reader = new GdxReader(text, loading);
        List<GdxEmitter> emitters = new ArrayList<>();
        while (reader.nextName != null || !reader.lines.atEnd()) {
            if (emitters.size() == Effect.MAX_EMITTERS) {
                throw reader.lines.error("has more than the limit of " + Effect.MAX_EMITTERS + " emitters");
            }
            try {
                emitters.add(reader.emitter());
            } catch (IllegalArgumentException e) {
                throw reader.lines.error(String.valueOf(e.getMessage()));
            }
        }
        return emitters;
    }

    private GdxEmitter emitter() throws AssetException {
        String name = nextName != null ? nextName : GdxLines.startsEmitter(lines.peek()) ? "" : lines.take("a name");
        nextName = null;
        int line = Math.max(1, lines.number());
        GdxEmitter.Timing timing = timing();
        GdxEmitter.Area area = area();
        boolean oneScale = lines.peek().equals("- Scale -");
        Scaled width = always("X Scale");
        Scaled height = oneScale ? null : optional("Y Scale");
        Scaled velocity = optional("Velocity");
        Scaled angle = optional("Angle");
        Scaled rotation = optional("Rotation");
        GdxEmitter.Flight flight = new GdxEmitter.Flight(velocity, angle, optional("Wind"), optional("Gravity"));
        GdxEmitter.Look look = new GdxEmitter.Look(width, height, rotation, tint(), always("Transparency"));
        return new GdxEmitter(name, line, timing, area, flight, look, options());
    }

    private GdxEmitter.Timing timing() throws AssetException {
        lines.header("Delay");
        Quantity delay = lines.flag("active") ? range("low") : null;
        lines.header("Duration");
        Quantity duration = range("low");
        lines.header("Count");
        int minCount = lines.count("min", 0, Effect.MAX_CAPACITY);
        int maxCount = lines.count("max", 0, Effect.MAX_CAPACITY);
        return new GdxEmitter.Timing(
                delay, duration, minCount, maxCount, always("Emission"), always("Life"), optional("Life Offset"));
    }

    private GdxEmitter.Area area() throws AssetException {
        Scaled offsetX = optional("X Offset");
        Scaled offsetY = optional("Y Offset");
        lines.header("Spawn Shape");
        String shape = lines.oneOf("shape", "point", "line", "square", "ellipse");
        boolean edges = shape.equals("ellipse") && lines.flag("edges");
        String side = shape.equals("ellipse") ? lines.oneOf("side", "both", "top", "bottom") : "both";
        return new GdxEmitter.Area(offsetX, offsetY, shape, edges, side, always("Spawn Width"), always("Spawn Height"));
    }

    private Quantity range(String which) throws AssetException {
        return Quantity.between(lines.decimal(which + "Min"), lines.decimal(which + "Max"));
    }

    private Scaled always(String header) throws AssetException {
        lines.header(header);
        return scaled();
    }

    private @Nullable Scaled optional(String header) throws AssetException {
        lines.header(header);
        if (lines.flag("active")) {
            return scaled();
        }
        independent();
        return null;
    }

    private boolean independent() throws AssetException {
        return lines.nextIs("independent") && lines.flag("independent");
    }

    private Scaled scaled() throws AssetException {
        Quantity low = range("low");
        // The oldest files give an offset only its low range.
        if (lines.nextIs("- ")) {
            return new Scaled(low, low, false, Curve.of(0, 0), false);
        }
        Quantity high = range("high");
        boolean relative = lines.flag("relative");
        float[] values = list("scaling", 1, MOST_KEYS);
        float[] times = timeline(values.length);
        float[] keys = new float[2 * times.length];
        for (int i = 0; i < times.length; i++) {
            keys[2 * i] = times[i];
            keys[2 * i + 1] = values[i];
        }
        return new Scaled(low, high, relative, Curve.of(keys), independent());
    }

    private Gradient tint() throws AssetException {
        lines.header("Tint");
        float[] shares = list("colors", 3, 3 * MOST_KEYS);
        float[] times = timeline(shares.length / 3);
        int[] colors = new int[times.length];
        Arrays.setAll(colors, i -> Numbers.color(shares[3 * i], shares[3 * i + 1], shares[3 * i + 2]));
        return Gradient.of(times, colors);
    }

    private float[] list(String key, int fewest, int most) throws AssetException {
        float[] values = new float[lines.count(key + "Count", fewest, most)];
        for (int i = 0; i < values.length; i++) {
            values[i] = lines.decimal(key + i);
        }
        return values;
    }

    /** The times of at most {@code keys} keys, in order from 0 to 1. */
    private float[] timeline(int keys) throws AssetException {
        float[] given = list("timeline", 1, MOST_KEYS);
        float[] times = Arrays.copyOf(given, Math.min(keys, given.length));
        for (int i = 0; i < times.length; i++) {
            times[i] = Math.max(i == 0 ? 0 : times[i - 1], Math.min(1, times[i]));
        }
        if (given.length != keys || !Arrays.equals(given, times)) {
            loading.warn(
                    "bad-timeline",
                    lines.number(),
                    "the timeline does not give each value one time, in order from 0 to 1; it was cut to fit");
        }
        return times;
    }

    private GdxEmitter.Options options() throws AssetException {
        lines.header("Options");
        return new GdxEmitter.Options(
                lines.flag("attached"),
                lines.flag("continuous"),
                lines.flag("aligned"),
                lines.flag("additive"),
                lines.flag("behind"),
                lines.nextIs("premultipliedAlpha") && lines.flag("premultipliedAlpha"),
                lines.nextIs("spriteMode") ? lines.oneOf("spriteMode", "single", "random", "animated") : "single",
                images());
    }

    private List<String> images() throws AssetException {
        List<String> images = new ArrayList<>();
        if (!lines.nextIs("- Image Path")) {
            return images;
        }
        lines.header("Image Paths");
        while (!lines.atEnd() && !GdxLines.startsEmitter(lines.peek())) {
            int blanksBefore = lines.blanksBefore();
            String line = lines.take("an image's path");
            // Before an emitter with no name, the last path is followed by a gap and has none before it.
            boolean isName = GdxLines.startsEmitter(lines.peek())
                    ? blanksBefore > 0 || lines.blanksBefore() == 0
                    : blanksBefore > 1 && !images.isEmpty();
            if (isName) {
                nextName = line;
                break;
            }
            if (images.size() == MOST_IMAGES) {
                throw lines.error("has more than the limit of " + MOST_IMAGES + " images");
            }
            if (!line.equals("null")) {
                images.add(loading.baseName(line));
            }
        }
        return images;
    }
}
