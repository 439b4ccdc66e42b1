package dev.karakuri.collision;

import java.util.Arrays;

/**
 * Which pixels of a sprite are solid. Coordinates are pixels from the top-left corner, Y down; pixel (x, y) is the
 * square from (x, y) to (x + 1, y + 1), and everything outside the mask is clear.
 *
 * <p>A mask never changes, and any number of threads may share it, unless it is a {@link MutableMask}. Methods that
 * return a mask, a list or an array allocate it; the others allocate nothing.
 */
public sealed class Mask permits MutableMask {
    /** The greatest width and height, in pixels. */
    public static final int MAX_SIDE = 32768;

    final BitPlane bits;
    final Spans spans;

    int count;

    // The tight bounds. Right and bottom are exclusive, and all four are 0 where nothing is solid.
    int left;
    int top;
    int right;
    int bottom;

    Mask(BitPlane bits) {
        this.bits = bits;
        this.spans = new Spans(bits.height);
        this.count = bits.countRows(0, bits.height);
        summarise(0, bits.height);
    }

    /** A mask that is solid wherever {@code test} says so. */
    public static Mask of(int width, int height, PixelTest test) {
        BitPlane bits = new BitPlane(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (test.isSolid(x, y)) {
                    bits.set(x, y, true);
                }
            }
        }
        return new Mask(bits);
    }

    /**
     * A mask that is solid where alpha is greater than {@code threshold}.
     *
     * @param argb rows from the top, alpha in the highest byte; not kept
     * @param threshold 0 (any alpha) to 255 (nothing); 127 is usual
     */
    public static Mask ofArgb(int[] argb, int width, int height, int threshold) {
        Check.pixels(argb.length, width, height);
        Check.range("threshold", threshold, 0, 255);
        return of(width, height, (x, y) -> argb[y * width + x] >>> 24 > threshold);
    }

    /** Like {@link #ofArgb}, from one unsigned byte of alpha for each pixel. */
    public static Mask ofAlpha(byte[] alpha, int width, int height, int threshold) {
        Check.pixels(alpha.length, width, height);
        Check.range("threshold", threshold, 0, 255);
        return of(width, height, (x, y) -> (alpha[y * width + x] & 0xFF) > threshold);
    }

    /** A mask that is solid where the colour differs from {@code key}. The alpha of both is ignored. */
    public static Mask ofColourKey(int[] argb, int width, int height, int key) {
        Check.pixels(argb.length, width, height);
        return of(width, height, (x, y) -> ((argb[y * width + x] ^ key) & 0xFFFFFF) != 0);
    }

    /** A wholly solid mask. */
    public static Mask rectangle(int width, int height) {
        BitPlane bits = new BitPlane(width, height);
        for (int y = 0; y < height; y++) {
            bits.paintRun(0, width, y, true);
        }
        return new Mask(bits);
    }

    /** A square mask that is solid at the pixels whose centres lie in the circle that fills it. */
    public static Mask circle(int diameter) {
        Check.range("diameter", diameter, 0, MAX_SIDE);
        BitPlane bits = new BitPlane(diameter, diameter);
        Round.paint(bits, diameter / 2.0, diameter / 2.0, diameter / 2.0, true);
        return new Mask(bits);
    }

    /** The width in pixels, clear margins included. */
    public final int width() {
        return bits.width;
    }

    /** The height in pixels, clear margins included. */
    public final int height() {
        return bits.height;
    }

    /** Whether a pixel is solid. Any coordinates may be asked. */
    public final boolean isSolid(int x, int y) {
        return bits.getOrClear(x, y);
    }

    /** The number of solid pixels. */
    public final int count() {
        return count;
    }

    /** Writes and returns the smallest box around the solid pixels, which is all 0 if there are none. */
    public final Box bounds(Box dest) {
        return dest.setEdges(left, top, right, bottom);
    }

    /** Whether a pixel is solid in both masks, with the top-left of {@code other} at (dx, dy) in this one. */
    public final boolean overlaps(Mask other, int dx, int dy) {
        return Aligned.overlaps(this, other, dx, dy);
    }

    /** The number of pixels that are solid in both masks, placed as in {@link #overlaps}. */
    public final int overlapArea(Mask other, int dx, int dy) {
        return Aligned.count(this, other, dx, dy);
    }

    /** The pixels that are solid in both masks, placed as in {@link #overlaps}, as a mask of this one's size. */
    public final Mask overlapMask(Mask other, int dx, int dy) {
        BitPlane shared = new BitPlane(width(), height());
        Aligned.scan(this, other, dx, dy, (x, y, pixels) -> shared.paintWindow(x, y, pixels, true));
        return new Mask(shared);
    }

    /** Whether a circle shares some area with the square of a solid pixel. All three are in pixels. */
    public final boolean overlapsCircle(double x, double y, double radius) {
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        Check.length("radius", radius);
        return Round.overlaps(this, x, y, radius, radius);
    }

    /** A copy that can be drawn on. */
    public final MutableMask mutableCopy() {
        return new MutableMask(bits.copy());
    }

    /** Whether both masks have the same size and the same solid pixels. */
    public final boolean samePixels(Mask other) {
        return width() == other.width() && height() == other.height() && Arrays.equals(bits.words, other.bits.words);
    }

    @Override
    public final String toString() {
        return "Mask[" + width() + " x " + height() + ", " + count + " solid]";
    }

    final boolean anyInRow(int from, int to, int y) {
        return bits.any(Math.max(from, spans.rowStart[y]), y, Math.min(to, spans.rowEnd[y]), y + 1, true);
    }

    /** Brings everything but the count up to date with a range of rows. */
    final void summarise(int y0, int y1) {
        spans.update(bits, y0, y1);
        if (count == 0) {
            left = top = right = bottom = 0;
            return;
        }
        left = width();
        right = 0;
        for (int y = 0; y < height(); y += Spans.BAND) {
            left = Math.min(left, spans.bandStart[y]);
            right = Math.max(right, spans.bandEnd[y]);
        }
        top = 0;
        while (spans.rowEnd[top] < 0) {
            top++;
        }
        bottom = height();
        while (spans.rowEnd[bottom - 1] < 0) {
            bottom--;
        }
    }
}
