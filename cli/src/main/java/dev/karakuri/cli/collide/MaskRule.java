package dev.karakuri.cli.collide;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.SheetFrame;
import dev.karakuri.collision.Mask;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Which pixels are solid: those with more alpha than a threshold or, in an opaque image, all but a key colour. */
public final class MaskRule {
    final int threshold;
    final @Nullable Key key;

    /** Thousands of frames can share one page, which should be read only once. */
    private final Map<ArgbImage, Boolean> opaque = Collections.synchronizedMap(new WeakHashMap<>());

    MaskRule(int threshold, @Nullable Key key) {
        this.threshold = threshold;
        this.key = key;
    }

    /** A colour to leave out, or that of the image's top-left pixel. */
    public record Key(boolean topLeft, int rgb) {
        /** Reads {@code topleft} or {@code #RRGGBB}. */
        public static Key parse(String text) {
            String plain = text.strip().toLowerCase(Locale.ROOT);
            if (plain.equals("topleft")) {
                return new Key(true, 0);
            }
            if (!plain.matches("#?[0-9a-f]{6}")) {
                throw new IllegalArgumentException("need topleft or #RRGGBB");
            }
            return new Key(false, Integer.parseInt(plain.replace("#", ""), 16));
        }

        int colourIn(ArgbImage image) {
            return topLeft ? image.pixel(0, 0) : rgb;
        }
    }

    /** The mask of a whole image. */
    public Mask apply(ArgbImage image) {
        return apply(image, image);
    }

    /** The mask of a frame. Its page decides whether the key applies, since a trimmed margin is always transparent. */
    public Mask apply(SheetFrame frame) {
        return apply(frame.image(), frame.page());
    }

    Mask apply(ArgbImage image, ArgbImage page) {
        int width = image.width();
        int[] pixels = image.pixels();
        if (key == null || !opaque.computeIfAbsent(page, MaskRule::isOpaque)) {
            return Mask.ofArgb(pixels, width, image.height(), threshold);
        }
        int clear = key.colourIn(page) | 0xFF000000;
        return Mask.of(width, image.height(), (x, y) -> pixels[y * width + x] != clear && pixels[y * width + x] != 0);
    }

    private static boolean isOpaque(ArgbImage image) {
        return Arrays.stream(image.pixels()).allMatch(pixel -> pixel >>> 24 == 0xFF);
    }

    static int parseThreshold(String text) {
        double value = Numbers.parse(text);
        if (value < 0 || value > 255 || value != Math.rint(value)) {
            throw new IllegalArgumentException("need a whole number from 0 to 255");
        }
        return (int) value;
    }
}
