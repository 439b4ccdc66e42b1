package dev.karakuri.collision;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.CircleRaster;
import dev.karakuri.collision.internal.bits.Pixels;
import java.util.Arrays;

/**
 * A mask that can be drawn on, such as destructible ground. Whatever holds it sees each change at once. An edit costs
 * in proportion to the rows that it touches, allocates nothing, and is cut off at the mask's edges.
 *
 * <p>Several threads may read it, but not while one edits it.
 */
public final class MutableMask extends Mask {
    /** A wholly clear mask. */
    public MutableMask(int width, int height) {
        this(plane(width, height));
    }

    MutableMask(BitPlane bits) {
        super(bits);
    }

    /** Sets one pixel, which must lie inside. {@link Mask#of} is the quick way to set them all. */
    public void setSolid(int x, int y, boolean solid) {
        Check.range("x", x, 0, width() - 1);
        Check.range("y", y, 0, height() - 1);
        beginEdit(y, y + 1);
        packed.bits.set(x, y, solid);
        endEdit(y, y + 1);
    }

    /** Makes every pixel solid. */
    public void fill() {
        paintAll(true);
    }

    /** Makes every pixel clear. */
    public void clear() {
        paintAll(false);
    }

    /** Makes solid the solid pixels of another mask, whose top-left is at (dx, dy) in this one. */
    public void draw(Mask other, int dx, int dy) {
        paint(other, dx, dy, true);
    }

    /** Makes clear the solid pixels of another mask, whose top-left is at (dx, dy) in this one. */
    public void erase(Mask other, int dx, int dy) {
        paint(other, dx, dy, false);
    }

    /** Makes solid the pixels whose centres lie in a circle or on its edge. All three are in pixels. */
    public void drawCircle(double x, double y, double radius) {
        paintCircle(x, y, radius, true);
    }

    /** Makes clear the pixels whose centres lie in a circle or on its edge. All three are in pixels. */
    public void eraseCircle(double x, double y, double radius) {
        paintCircle(x, y, radius, false);
    }

    /** A copy that never changes. */
    public Mask snapshot() {
        return new Mask(packed.bits.copy());
    }

    private void paintAll(boolean solid) {
        for (int y = 0; y < height(); y++) {
            packed.bits.paintRun(0, width(), y, solid);
        }
        packed.count = 0;
        endEdit(0, height());
    }

    private void paintCircle(double x, double y, double radius, boolean solid) {
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        Check.length("radius", radius);
        int y0 = Pixels.floor(y - radius, height());
        int y1 = Pixels.ceil(y + radius, height());
        beginEdit(y0, y1);
        CircleRaster.paint(packed.bits, x, y, radius, solid);
        endEdit(y0, y1);
    }

    private void paint(Mask other, int dx, int dy, boolean solid) {
        if (other == this) {
            throw new IllegalArgumentException("a mask cannot be drawn on itself; pass its snapshot()");
        }
        int y0 = Pixels.floor((double) other.packed.top + dy, height());
        int y1 = Pixels.floor((double) other.packed.bottom + dy, height());
        int x0 = Pixels.floor((double) other.packed.left + dx, width());
        int x1 = Pixels.floor((double) other.packed.right + dx, width());
        beginEdit(y0, y1);
        for (int y = y0; y < y1; y++) {
            for (int x = x0; x < x1; x += 64) {
                packed.bits.paintWindow(
                        x, y, other.packed.bits.window(x - dx, y - dy) & BitPlane.lowBits(x1 - x), solid);
            }
        }
        endEdit(y0, y1);
    }

    /** Clears this mask to receive an overlap in the pixels of {@code grid}. {@link #endEdit} of every row follows. */
    void beginOverlap(Mask grid, Mask other) {
        if (this == grid || this == other) {
            throw new IllegalArgumentException("dest is one of the two masks; need a third");
        }
        Check.range("the width of dest", width(), grid.width(), MAX_SIDE);
        Check.range("the height of dest", height(), grid.height(), MAX_SIDE);
        Arrays.fill(packed.bits.words, 0);
        packed.count = 0;
    }

    private void beginEdit(int y0, int y1) {
        packed.count -= packed.bits.countRows(y0, y1);
    }

    void endEdit(int y0, int y1) {
        packed.count += packed.bits.countRows(y0, y1);
        packed.summarise(y0, y1);
    }
}
