package dev.karakuri.collision;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.CircleRaster;
import dev.karakuri.collision.internal.bits.ConnectedComponents;
import dev.karakuri.collision.internal.bits.Moments;
import dev.karakuri.collision.internal.bits.Morphology;
import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.narrowphase.AlignedOverlap;
import dev.karakuri.collision.internal.polygons.ContourTracer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Which pixels of a sprite are solid. Coordinates are pixels from the top-left corner, Y down; pixel (x, y) is the
 * square from (x, y) to (x + 1, y + 1), and everything outside the mask is clear.
 *
 * <p>A mask never changes, and any number of threads may share it, unless it is a {@link MutableMask}. Methods that
 * return a mask, a list or an array allocate it; the others allocate nothing.
 */
public sealed class Mask permits MutableMask {
    /** The greatest width and height, in pixels. */
    public static final int MAX_SIDE = BitPlane.MAX_SIDE;

    final PackedMask packed;

    Mask(BitPlane bits) {
        packed = new PackedMask(bits, this instanceof MutableMask);
    }

    /** A mask that is solid wherever {@code test} says so. */
    public static Mask of(int width, int height, PixelTest test) {
        BitPlane bits = plane(width, height);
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
        BitPlane bits = plane(width, height);
        for (int y = 0; y < height; y++) {
            bits.paintRun(0, width, y, true);
        }
        return new Mask(bits);
    }

    /** A square mask that is solid at the pixels whose centres lie in the circle that fills it. */
    public static Mask circle(int diameter) {
        Check.range("diameter", diameter, 0, MAX_SIDE);
        BitPlane bits = plane(diameter, diameter);
        CircleRaster.paint(bits, diameter / 2.0, diameter / 2.0, diameter / 2.0, true);
        return new Mask(bits);
    }

    /** The width in pixels, clear margins included. */
    public final int width() {
        return packed.bits.width;
    }

    /** The height in pixels, clear margins included. */
    public final int height() {
        return packed.bits.height;
    }

    /** Whether a pixel is solid. Any coordinates may be asked. */
    public final boolean isSolid(int x, int y) {
        return packed.bits.getOrClear(x, y);
    }

    /** The number of solid pixels. */
    public final int count() {
        return packed.count;
    }

    /** Writes and returns the smallest box around the solid pixels, which is all 0 if there are none. */
    public final Box bounds(Box dest) {
        return dest.setEdges(packed.left, packed.top, packed.right, packed.bottom);
    }

    /** The mean x of the solid pixels' centres, or 0 if there are none. It reads the whole mask. */
    public final double centroidX() {
        return Moments.centroidX(packed);
    }

    /** The mean y of the solid pixels' centres, or 0 if there are none. It reads the whole mask. */
    public final double centroidY() {
        return Moments.centroidY(packed);
    }

    /** The direction in which the solid pixels spread most, in degrees from +X towards +Y, from -90 to 90. */
    public final double axisDegrees() {
        return Moments.axisDegrees(packed);
    }

    /** The number of groups of solid pixels that touch at an edge or a corner. It allocates working space. */
    public final int componentCount() {
        return new ConnectedComponents(packed.bits).count();
    }

    /**
     * The groups of solid pixels that touch at an edge or a corner, largest first. Each is a new mask, cut to its
     * bounds and positioned where it lies in this one.
     *
     * @param leastPixels smaller groups are left out
     */
    public final List<Placement> components(int leastPixels) {
        return placed(new ConnectedComponents(packed.bits).pieces(leastPixels));
    }

    /**
     * The borders between solid and clear, as polygons of x, y pairs on pixel corners. Each component's outer border
     * runs clockwise, and they come largest first; the holes follow, counter-clockwise. They may touch or cross;
     * those of {@link MaskPolygons} never do.
     *
     * @param tolerance how many pixels a polygon may stray from the border, to save corners; 0 is exact
     */
    public final List<float[]> outlines(double tolerance) {
        Check.length("tolerance", tolerance);
        return ContourTracer.trace(packed.bits, tolerance);
    }

    /**
     * A mask that is solid within {@code radius} pixels of a solid one. It is larger by the radius on every side, so
     * pixel (x, y) becomes (x + radius, y + radius).
     */
    public final Mask grow(int radius) {
        Check.range("radius", radius, 0, (MAX_SIDE - Math.max(width(), height())) / 2);
        return new Mask(Morphology.grow(packed.bits, radius));
    }

    /** A mask of the same size that is solid where no clear pixel is within {@code radius} pixels. */
    public final Mask shrink(int radius) {
        Check.range("radius", radius, 0, MAX_SIDE);
        return new Mask(Morphology.shrink(packed.bits, radius));
    }

    /** A mask with solid and clear swapped. */
    public final Mask invert() {
        return of(width(), height(), (x, y) -> !packed.bits.get(x, y));
    }

    /** This mask stretched to another size, each new pixel taking the old one under its centre. */
    public final Mask resize(int width, int height) {
        return of(width, height, (x, y) -> packed.contains((x + 0.5) * width() / width, (y + 0.5) * height() / height));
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
        Arrays.setAll(argb, at -> packed.bits.get(at % width(), at / width()) ? solid : clear);
        return argb;
    }

    /** Whether a pixel is solid in both masks, with the top-left of {@code other} at (dx, dy) in this one. */
    public final boolean overlaps(Mask other, int dx, int dy) {
        return AlignedOverlap.overlaps(packed, other.packed, dx, dy);
    }

    /** The number of pixels that are solid in both masks, placed as in {@link #overlaps}. */
    public final int overlapArea(Mask other, int dx, int dy) {
        return AlignedOverlap.count(packed, other.packed, dx, dy);
    }

    /** The pixels that are solid in both masks, placed as in {@link #overlaps}, as a mask of this one's size. */
    public final Mask overlapMask(Mask other, int dx, int dy) {
        BitPlane shared = new BitPlane(width(), height());
        AlignedOverlap.scan(packed, other.packed, dx, dy, shared);
        return new Mask(shared);
    }

    /**
     * Replaces the pixels of {@code dest} with those that are solid in both masks, and returns it.
     *
     * @param dest neither of the two masks, and at least as wide and as high as this one
     */
    public final MutableMask overlapMask(Mask other, int dx, int dy, MutableMask dest) {
        dest.beginOverlap(this, other);
        AlignedOverlap.scan(packed, other.packed, dx, dy, dest.packed.bits);
        dest.endOverlap();
        return dest;
    }

    /** Whether a circle shares some area with the square of a solid pixel. All three are in pixels. */
    public final boolean overlapsCircle(double x, double y, double radius) {
        Check.circle(x, y, radius);
        return CircleRaster.overlaps(packed, x, y, radius, radius);
    }

    /** A copy that can be drawn on. */
    public final MutableMask mutableCopy() {
        return new MutableMask(packed.bits.copy());
    }

    /** Whether both masks have the same size and the same solid pixels. */
    public final boolean samePixels(Mask other) {
        return width() == other.width()
                && height() == other.height()
                && Arrays.equals(packed.bits.words, other.packed.bits.words);
    }

    @Override
    public final String toString() {
        return "Mask[" + width() + " x " + height() + ", " + count() + " solid]";
    }

    /** A clear plane of a size that a mask may have. */
    static BitPlane plane(int width, int height) {
        Check.range("width", width, 0, MAX_SIDE);
        Check.range("height", height, 0, MAX_SIDE);
        return new BitPlane(width, height);
    }

    static List<Placement> placed(List<ConnectedComponents.Piece> pieces) {
        List<Placement> placed = new ArrayList<>();
        pieces.forEach(
                piece -> placed.add(Placement.of(new Mask(piece.bits())).setPosition(piece.left(), piece.top())));
        return List.copyOf(placed);
    }
}
