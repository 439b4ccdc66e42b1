package dev.karakuri.collision;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
    final Blocks blocks;

    /** Null if the mask is empty, or may change. */
    final @Nullable Hull hull;

    int count;

    /** That of a disc with as many pixels. */
    double radius;

    // The tight bounds. Right and bottom are exclusive, and all four are 0 where nothing is solid.
    int left;
    int top;
    int right;
    int bottom;

    Mask(BitPlane bits) {
        this.bits = bits;
        this.spans = new Spans(bits.height);
        this.blocks = new Blocks(bits);
        this.count = bits.countRows(0, bits.height);
        summarise(0, bits.height);
        this.hull = count == 0 || this instanceof MutableMask ? null : new Hull(spans, top, bottom);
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
    public static Mask ofColorKey(int[] argb, int width, int height, int key) {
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

    /** The mean x of the solid pixels' centres, or 0 if there are none. It reads the whole mask. */
    public final double centroidX() {
        return Moments.centroidX(this);
    }

    /** The mean y of the solid pixels' centres, or 0 if there are none. It reads the whole mask. */
    public final double centroidY() {
        return Moments.centroidY(this);
    }

    /** The direction in which the solid pixels spread most, in degrees from +X towards +Y, from -90 to 90. */
    public final double axisDegrees() {
        return Moments.axisDegrees(this);
    }

    /** The number of groups of solid pixels that touch at an edge or a corner. It allocates working space. */
    public final int componentCount() {
        return new Components(bits).count();
    }

    /**
     * The groups of solid pixels that touch at an edge or a corner, largest first. Each is a new mask, cut to its
     * bounds and positioned where it lies in this one.
     *
     * @param leastPixels smaller groups are left out
     */
    public final List<Placement> components(int leastPixels) {
        return new Components(bits).pieces(leastPixels);
    }

    /**
     * The borders between solid and clear, as polygons of x, y pairs on pixel corners. Each component's outer border
     * runs clockwise, and they come largest first; the holes follow, counter-clockwise.
     *
     * @param tolerance how many pixels a polygon may stray from the border, to save corners; 0 is exact
     */
    public final List<float[]> outlines(double tolerance) {
        Check.length("tolerance", tolerance);
        return Outlines.trace(bits, tolerance);
    }

    /**
     * A mask that is solid within {@code radius} pixels of a solid one. It is larger by the radius on every side, so
     * pixel (x, y) becomes (x + radius, y + radius).
     */
    public final Mask grow(int radius) {
        Check.range("radius", radius, 0, (MAX_SIDE - Math.max(width(), height())) / 2);
        return new Mask(Morphology.grow(bits, radius));
    }

    /** A mask of the same size that is solid where no clear pixel is within {@code radius} pixels. */
    public final Mask shrink(int radius) {
        Check.range("radius", radius, 0, MAX_SIDE);
        return new Mask(Morphology.shrink(bits, radius));
    }

    /** A mask with solid and clear swapped. */
    public final Mask invert() {
        return of(width(), height(), (x, y) -> !bits.get(x, y));
    }

    /** This mask stretched to another size, each new pixel taking the old one under its centre. */
    public final Mask resize(int width, int height) {
        return of(width, height, (x, y) -> contains((x + 0.5) * width() / width, (y + 0.5) * height() / height));
    }

    /**
     * A map of every offset at which another mask overlaps this one: {@code overlaps(other, dx, dy)} is its pixel
     * (dx + other.width() - 1, dy + other.height() - 1).
     */
    public final Mask convolve(Mask other) {
        int marginX = Math.max(0, other.width() - 1);
        int marginY = Math.max(0, other.height() - 1);
        return of(width() + marginX, height() + marginY, (x, y) -> overlaps(other, x - marginX, y - marginY));
    }

    /** A picture of the mask in two colours, row by row from the top. */
    public final int[] toArgb(int solid, int clear) {
        int[] argb = new int[width() * height()];
        Arrays.setAll(argb, at -> bits.get(at % width(), at / width()) ? solid : clear);
        return argb;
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
        Aligned.scan(this, other, dx, dy, shared);
        return new Mask(shared);
    }

    /**
     * Replaces the pixels of {@code dest} with those that are solid in both masks, and returns it.
     *
     * @param dest neither of the two masks, and at least as wide and as high as this one
     */
    public final MutableMask overlapMask(Mask other, int dx, int dy, MutableMask dest) {
        dest.beginOverlap(this, other);
        Aligned.scan(this, other, dx, dy, dest.bits);
        dest.endEdit(0, dest.height());
        return dest;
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

    final boolean contains(double x, double y) {
        return x >= 0 && y >= 0 && x < bits.width && y < bits.height && bits.get((int) x, (int) y);
    }

    final boolean anyInRow(int from, int to, int y) {
        return bits.any(
                Math.max(from, Spans.start(spans.rows[y])), y, Math.min(to, Spans.end(spans.rows[y])), y + 1, true);
    }

    /** Brings everything but the count up to date with a range of rows. */
    final void summarise(int y0, int y1) {
        spans.update(bits, y0, y1);
        blocks.update(y0, y1);
        radius = Math.sqrt(count / Math.PI);
        if (count == 0) {
            left = top = right = bottom = 0;
            return;
        }
        long all = 0;
        for (int y = 0; y < height(); y += Spans.TALL_BAND) {
            all = Spans.union(all, spans.tallBands[y]);
        }
        left = Spans.start(all);
        right = Spans.end(all);
        top = 0;
        while (spans.rows[top] == 0) {
            top++;
        }
        bottom = height();
        while (spans.rows[bottom - 1] == 0) {
            bottom--;
        }
    }
}
