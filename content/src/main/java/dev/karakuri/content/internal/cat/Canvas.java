package dev.karakuri.content.internal.cat;

import dev.karakuri.assets.ArgbImage;
import java.util.Arrays;

/** An opaque picture that is painted with anti-aliased figures, in the caller's units and with y up. */
final class Canvas {
    private final int width;
    private final int height;
    private final double left;
    private final double top;
    private final double pixel;
    private final int[] pixels;

    /** {@code pixel} is the size of one in the caller's units. */
    Canvas(int width, int height, double left, double top, double pixel, int colour) {
        this.width = width;
        this.height = height;
        this.left = left;
        this.top = top;
        this.pixel = pixel;
        this.pixels = new int[width * height];
        Arrays.fill(pixels, 0xFF000000 | colour);
    }

    /** A flat shape, by the signed distance to its outline. */
    @FunctionalInterface
    interface Figure {
        double distance(double x, double y);

        static Figure oval(double centreX, double centreY, double radiusX, double radiusY) {
            Solid solid = Solid.ellipsoid(new Vec(centreX, centreY, 0), radiusX, radiusY, 1);
            return (x, y) -> solid.distance(x, y, 0);
        }

        /** A brush stroke that tapers between two round ends. */
        static Figure stroke(double fromX, double fromY, double fromRadius, double toX, double toY, double toRadius) {
            Solid solid = Solid.limb(new Vec(fromX, fromY, 0), fromRadius, new Vec(toX, toY, 0), toRadius);
            return (x, y) -> solid.distance(x, y, 0);
        }

        static Figure below(double level) {
            return (x, y) -> y - level;
        }

        default Figure blend(Figure other, double fillet) {
            Solid one = (x, y, z) -> distance(x, y);
            Solid both = one.blend((x, y, z) -> other.distance(x, y), fillet);
            return (x, y) -> both.distance(x, y, 0);
        }

        default Figure within(Figure other) {
            return (x, y) -> Math.max(distance(x, y), other.distance(x, y));
        }

        default Figure outside() {
            return (x, y) -> -distance(x, y);
        }
    }

    Canvas fill(Figure figure, int colour) {
        return spray(figure, colour, pixel, 1);
    }

    /** Paints with an edge that fades over {@code blur} on each side of the outline. */
    Canvas spray(Figure figure, int colour, double blur, double opacity) {
        paint(new Brush(figure, colour, blur, opacity), 0, 0, Integer.highestOneBit(2 * Math.max(width, height) - 1));
        return this;
    }

    ArgbImage image() {
        return ArgbImage.wrap(width, height, pixels);
    }

    /** This picture with another of the same size on its right. */
    ArgbImage beside(Canvas right) {
        int[] both = new int[2 * pixels.length];
        for (int row = 0; row < height; row++) {
            System.arraycopy(pixels, row * width, both, 2 * row * width, width);
            System.arraycopy(right.pixels, row * width, both, (2 * row + 1) * width, width);
        }
        return ArgbImage.wrap(2 * width, height, both);
    }

    private record Brush(Figure figure, int colour, double blur, double opacity) {}

    /** Divides a square only where the outline may cross it, so that the cost follows the outline's length. */
    private void paint(Brush brush, int column, int row, int size) {
        if (column >= width || row >= height) {
            return;
        }
        double distance =
                brush.figure().distance(left + (column + size / 2.0) * pixel, top - (row + size / 2.0) * pixel);
        if (size > 1 && Math.abs(distance) < brush.blur() + 1.5 * size * pixel) {
            int half = size / 2;
            for (int quarter = 0; quarter < 4; quarter++) {
                paint(brush, column + quarter % 2 * half, row + quarter / 2 * half, half);
            }
            return;
        }
        int cover = (int) Math.round(256 * brush.opacity() * Curves.step(brush.blur(), -brush.blur(), distance));
        for (int y = row; cover > 0 && y < Math.min(height, row + size); y++) {
            int end = y * width + Math.min(width, column + size);
            for (int at = y * width + column; at < end; at++) {
                pixels[at] = mix(pixels[at], brush.colour(), cover);
            }
        }
    }

    private static int mix(int under, int over, int cover) {
        int redAndBlue = ((under & 0xFF00FF) * (256 - cover) + (over & 0xFF00FF) * cover + 0x800080) >>> 8;
        int green = ((under & 0xFF00) * (256 - cover) + (over & 0xFF00) * cover + 0x8000) >>> 8;
        return 0xFF000000 | (redAndBlue & 0xFF00FF) | (green & 0xFF00);
    }
}
