package dev.karakuri.assets.internal.sheet;

import dev.karakuri.assets.ArgbImage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a sheet says about one frame, in the terms of no one format. A reader fills it in; then it never changes. */
public final class PackedFrame {
    public final String name;
    final int line;
    final SheetPage page;
    public int index = -1;

    // The top-left of the stored pixels in the page, and their size when upright.
    int x;
    int y;
    int width;
    int height;

    /** How the page holds the pixels: 0 to 3 turns clockwise. */
    public int quarterTurns;

    // Where the stored pixels lie in the untrimmed sprite, from its top-left, and that sprite's size.
    int left;
    int top;
    public int fullWidth;
    public int fullHeight;

    // As shares of the untrimmed size.
    public double pivotX;
    public double pivotY;

    public double seconds;

    /** Empty unless it is packed as a polygon. */
    final List<Triangle> triangles = new ArrayList<>();

    PackedFrame(String name, int line, SheetPage page) {
        this.name = name;
        this.line = line;
        this.page = page;
    }

    /** Cuts it from the image of its page, upright and at full size. */
    public ArgbImage cut(ArgbImage image) {
        int[] pixels = new int[fullWidth * fullHeight];
        boolean[] inside = outline();
        int right = Math.min(fullWidth, left + width);
        int bottom = Math.min(fullHeight, top + height);
        for (int row = Math.max(0, top); row < bottom; row++) {
            for (int column = Math.max(0, left); column < right; column++) {
                if (inside == null || inside[row * fullWidth + column]) {
                    pixels[row * fullWidth + column] = stored(image, column - left, row - top);
                }
            }
        }
        return ArgbImage.wrap(fullWidth, fullHeight, pixels);
    }

    private int stored(ArgbImage image, int column, int row) {
        int fromRight = width - 1 - column;
        int fromBottom = height - 1 - row;
        return switch (quarterTurns) {
            case 0 -> image.pixel(x + column, y + row);
            case 1 -> image.pixel(x + fromBottom, y + column);
            case 2 -> image.pixel(x + fromRight, y + fromBottom);
            default -> image.pixel(x + row, y + fromRight);
        };
    }

    /** A sprite packed as a polygon has its neighbours in the corners of its rectangle, so only its triangles count. */
    private boolean @Nullable [] outline() {
        if (triangles.isEmpty()) {
            return null;
        }
        boolean[] inside = new boolean[fullWidth * fullHeight];
        triangles.forEach(triangle -> triangle.mark(inside, fullWidth, fullHeight));
        return inside;
    }

    /** A triangle in the untrimmed sprite's pixels. */
    record Triangle(double ax, double ay, double bx, double by, double cx, double cy) {
        /** The pixels that {@link #mark} visits, at most. */
        double cost() {
            return (greatest(ax, bx, cx) - least(ax, bx, cx) + 2) * (greatest(ay, by, cy) - least(ay, by, cy) + 2);
        }

        /** Marks the pixels whose centres lie inside or on an edge. */
        void mark(boolean[] pixels, int width, int height) {
            double right = Math.min(width, greatest(ax, bx, cx));
            double bottom = Math.min(height, greatest(ay, by, cy));
            for (int y = (int) Math.max(0, least(ay, by, cy)); y < bottom; y++) {
                for (int x = (int) Math.max(0, least(ax, bx, cx)); x < right; x++) {
                    double first = (bx - ax) * (y + 0.5 - ay) - (by - ay) * (x + 0.5 - ax);
                    double second = (cx - bx) * (y + 0.5 - by) - (cy - by) * (x + 0.5 - bx);
                    double third = (ax - cx) * (y + 0.5 - cy) - (ay - cy) * (x + 0.5 - cx);
                    pixels[y * width + x] |= least(first, second, third) >= 0 || greatest(first, second, third) <= 0;
                }
            }
        }

        private static double least(double a, double b, double c) {
            return Math.min(a, Math.min(b, c));
        }

        private static double greatest(double a, double b, double c) {
            return Math.max(a, Math.max(b, c));
        }
    }
}
