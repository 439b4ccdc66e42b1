package dev.karakuri.collision;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.CircleRaster;
import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.bits.Pixels;
import dev.karakuri.collision.internal.digging.ChangedCells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A mask that can be drawn on, such as destructible ground. Whatever holds it sees each change at once. An edit costs
 * in proportion to its own area, allocates nothing, and is cut off at the mask's edges.
 *
 * <p>Several threads may read it, but not while one edits it.
 */
public final class MutableMask extends Mask {
    /** Null until something watches. */
    private @Nullable ChangedCells changes;

    // The rectangle that is being edited, and how many solid pixels it had.
    private int x0;
    private int y0;
    private int x1;
    private int y1;
    private int countBefore;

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
        beginEdit(x, y, x + 1, y + 1);
        packed.bits.set(x, y, solid);
        endEdit();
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

    /** Starts to follow the edits that are made after this call. */
    public MaskWatcher watch() {
        if (changes == null) {
            changes = new ChangedCells(width(), height());
        }
        return new MaskWatcher(this, changes);
    }

    private void paintAll(boolean solid) {
        beginEdit(0, 0, width(), height());
        for (int y = 0; y < height(); y++) {
            packed.bits.paintRun(0, width(), y, solid);
        }
        endEdit();
    }

    private void paintCircle(double x, double y, double radius, boolean solid) {
        Check.circle(x, y, radius);
        beginEdit(x - radius, y - radius, x + radius, y + radius);
        CircleRaster.paint(packed.bits, x, y, radius, solid);
        endEdit();
    }

    private void paint(Mask other, int dx, int dy, boolean solid) {
        if (other == this) {
            throw new IllegalArgumentException("a mask cannot be drawn on itself; pass its snapshot()");
        }
        PackedMask brush = other.packed;
        beginEdit(
                (double) brush.left + dx,
                (double) brush.top + dy,
                (double) brush.right + dx,
                (double) brush.bottom + dy);
        for (int y = y0; y < y1; y++) {
            for (int x = x0; x < x1; x += 64) {
                packed.bits.paintWindow(x, y, brush.bits.window(x - dx, y - dy) & BitPlane.lowBits(x1 - x), solid);
            }
        }
        endEdit();
    }

    /** Clears this mask to receive an overlap in the pixels of {@code grid}. {@link #endOverlap} follows. */
    void beginOverlap(Mask grid, Mask other) {
        if (this == grid || this == other) {
            throw new IllegalArgumentException("dest is one of the two masks; need a third");
        }
        Check.range("the width of dest", width(), grid.width(), MAX_SIDE);
        Check.range("the height of dest", height(), grid.height(), MAX_SIDE);
        Arrays.fill(packed.bits.words, 0);
    }

    void endOverlap() {
        edited(0, 0, width(), height(), count());
    }

    private void beginEdit(double left, double top, double right, double bottom) {
        x0 = Pixels.floor(left, width());
        y0 = Pixels.floor(top, height());
        x1 = Pixels.ceil(right, width());
        y1 = Pixels.ceil(bottom, height());
        countBefore = packed.bits.count(x0, y0, x1, y1);
    }

    /** An edit only sets pixels or only clears them, so one that keeps their number has changed none. */
    private void endEdit() {
        if (packed.bits.count(x0, y0, x1, y1) != countBefore) {
            edited(x0, y0, x1, y1, countBefore);
        }
    }

    private void edited(int left, int top, int right, int bottom, int solidBefore) {
        packed.edited(left, top, right, bottom, solidBefore);
        if (changes != null) {
            changes.mark(left, top, right, bottom);
        }
    }
}
