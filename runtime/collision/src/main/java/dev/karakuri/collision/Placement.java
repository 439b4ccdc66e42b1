package dev.karakuri.collision;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.CircleRaster;
import dev.karakuri.collision.internal.narrowphase.MaskBoxTest;
import dev.karakuri.collision.internal.narrowphase.MaskPair;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.narrowphase.SeparationSearch;
import dev.karakuri.collision.internal.narrowphase.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * A mask in the world, placed as a sprite is drawn: flipped within its own frame, then scaled and turned about its
 * pivot, which is put at the position. No setter rebuilds anything, and one that throws changes nothing.
 *
 * <p>Angles turn +X towards +Y, which is clockwise where Y points down and counter-clockwise where it points up. In a
 * world with Y up, flip every placement in Y: the mask's first row then lies on top and the pivot counts from its
 * bottom-left, as a libGDX sprite's origin does.
 *
 * <p>Two placements are compared at the pixel centres of one of them, the <i>grid</i>: the unturned, unscaled one if
 * only one is; else the one with smaller pixels; then the one with the smaller angle; then the one whose frame starts at
 * the lesser x, or y. The order of the arguments never matters. All other queries treat pixels as squares.
 *
 * <p>A placement makes its working space in its first query and allocates nothing after that. One thread at a time may
 * call its methods; a placement that is only passed as {@code other} is only read.
 */
public final class Placement {
    private Mask mask;
    final PlacedMask placed;
    private @Nullable Workspace workspace;

    private Placement(Mask mask) {
        this.mask = mask;
        placed = new PlacedMask(mask.packed);
    }

    /** The mask with its pixels on the world's: position and pivot 0, scale 1, not turned or flipped. */
    public static Placement of(Mask mask) {
        return new Placement(Check.present("mask", mask));
    }

    /** Copies another placement, sharing its mask. Like every setter, it returns this one. */
    public Placement set(Placement other) {
        return set(other.mask, other.placed);
    }

    /** Changes the mask and nothing else, as for the next frame of an animation. */
    public Placement setMask(Mask mask) {
        this.mask = Check.present("mask", mask);
        placed.setMask(mask.packed);
        return this;
    }

    /** Puts the pivot at a point of the world. */
    public Placement setPosition(double x, double y) {
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        placed.setPosition(x, y);
        return this;
    }

    /** Sets the point to scale and turn about, in pixels from the least corner of the frame after flipping. */
    public Placement setPivot(double x, double y) {
        Check.coordinate("pivot x", x);
        Check.coordinate("pivot y", y);
        placed.setPivot(x, y);
        return this;
    }

    /** Sets the world size of a pixel. A negative one mirrors about the pivot; 0 is refused. */
    public Placement setScale(double x, double y) {
        Check.scale("scale x", x);
        Check.scale("scale y", y);
        placed.setScale(x, y);
        return this;
    }

    /** Sets the angle in degrees, from +X towards +Y. Quarter turns are exact. */
    public Placement setDegrees(double degrees) {
        Check.coordinate("degrees", degrees);
        placed.setDegrees(degrees);
        return this;
    }

    /** Mirrors the mask within its own frame, which stays where it is. */
    public Placement setFlip(boolean x, boolean y) {
        placed.setFlip(x, y);
        return this;
    }

    /** The mask, which is shared and not copied. */
    public Mask mask() {
        return mask;
    }

    /** The world x of the pivot. */
    public double x() {
        return placed.x;
    }

    /** The world y of the pivot. */
    public double y() {
        return placed.y;
    }

    /** The pivot's x in pixels. */
    public double pivotX() {
        return placed.pivotX;
    }

    /** The pivot's y in pixels. */
    public double pivotY() {
        return placed.pivotY;
    }

    /** The world width of a pixel. */
    public double scaleX() {
        return placed.scaleX;
    }

    /** The world height of a pixel. */
    public double scaleY() {
        return placed.scaleY;
    }

    /** The angle in degrees, as it was set. */
    public double degrees() {
        return placed.degrees;
    }

    /** Whether left and right are swapped. */
    public boolean flipX() {
        return placed.flipX;
    }

    /** Whether top and bottom are swapped. */
    public boolean flipY() {
        return placed.flipY;
    }

    /** The world x of a point given in the mask's pixels. */
    public double worldX(double localX, double localY) {
        return placed.worldX(localX, localY);
    }

    /** The world y of a point given in the mask's pixels. */
    public double worldY(double localX, double localY) {
        return placed.worldY(localX, localY);
    }

    /** The x in the mask's pixels of a world point: where to dig in a {@link MutableMask}. */
    public double localX(double worldX, double worldY) {
        return placed.localX(worldX, worldY);
    }

    /** The y in the mask's pixels of a world point. */
    public double localY(double worldX, double worldY) {
        return placed.localY(worldX, worldY);
    }

    /** Writes and returns the upright world box around the whole frame, clear margins included. */
    public Box frame(Box dest) {
        placed.frame(dest.edges);
        return dest;
    }

    /** Writes and returns the upright world box around the mask's tight bounds. It is empty if the mask is. */
    public Box bounds(Box dest) {
        placed.bounds(dest.edges);
        return dest;
    }

    /** Whether a world point lies in a solid pixel. */
    public boolean contains(double x, double y) {
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        return placed.contains(x, y);
    }

    /** Whether a world circle shares some area with a solid pixel. */
    public boolean overlapsCircle(double x, double y, double radius) {
        Check.circle(x, y, radius);
        return CircleRaster.overlaps(
                mask.packed,
                localX(x, y),
                localY(x, y),
                radius / Math.abs(placed.stepX),
                radius / Math.abs(placed.stepY));
    }

    /** Whether a world box shares some area with a solid pixel. */
    public boolean overlapsBox(Box box) {
        return MaskBoxTest.overlaps(placed, box.edges.minX, box.edges.minY, box.edges.maxX, box.edges.maxY);
    }

    /** Whether the centre of a solid pixel of the grid lies in a solid pixel of the other. */
    public boolean overlaps(Placement other) {
        return over(other).overlaps();
    }

    /** The number of shared pixels of the grid, times the world area of one. */
    public double overlapArea(Placement other) {
        return workspace().measures.area(over(other));
    }

    /**
     * Writes the upright world box around the grid's smallest rectangle of pixels that holds the shared ones.
     *
     * @return whether they overlap; if not, the box is all 0
     */
    public boolean overlapBounds(Placement other, Box dest) {
        return workspace().measures.bounds(over(other), dest.edges);
    }

    /** The shared pixels, as a new mask that has the grid's size and is placed like it. */
    public Placement overlapMask(Placement other) {
        MaskPair overlay = over(other);
        BitPlane shared = new BitPlane(overlay.grid.mask.bits.width, overlay.grid.mask.bits.height);
        overlay.scan(0, 0, shared);
        return of(mask).set(overlay.grid == placed ? this : other).setMask(new Mask(shared));
    }

    /**
     * Replaces the pixels of {@code dest} with the shared ones, without allocating.
     *
     * @param dest neither of the two masks, and at least as wide and as high as the grid's
     * @return the grid, this placement or the other, in whose pixels {@code dest} is
     */
    public Placement overlapMask(Placement other, MutableMask dest) {
        MaskPair overlay = over(other);
        Placement grid = overlay.grid == placed ? this : other;
        dest.beginOverlap(grid.mask, grid == this ? other.mask : mask);
        overlay.scan(0, 0, dest.packed.bits);
        dest.endOverlap();
        return grid;
    }

    /**
     * Writes the area, a point and the normal of the overlap. Swapping the two negates the normal.
     *
     * @return whether they overlap; if not, {@code dest} is all 0
     */
    public boolean contact(Placement other, Contact dest) {
        return workspace().measures.contact(over(other), dest.manifold);
    }

    /**
     * Writes a short move of this placement, in whole pixels of the grid, after which it does not overlap the other.
     * It is the shortest among its neighbours, but a narrow gap that offers a shorter one may be overlooked.
     *
     * @return whether they overlap; if not, the move is 0
     */
    public boolean separation(Placement other, Move dest) {
        return SeparationSearch.find(workspace().overlay, placed, other.placed, dest.vector);
    }

    /**
     * Finds where a world ray from (x, y) to (x + moveX, y + moveY) first meets a solid pixel. A ray that starts on the
     * surface and leaves it is free.
     *
     * @return whether it meets one
     */
    public boolean raycast(double x, double y, double moveX, double moveY, Hit dest) {
        Check.ray(x, y, moveX, moveY);
        return workspace().ray.cast(placed, x, y, moveX, moveY, dest.impact);
    }

    /**
     * Finds how far this placement can travel along a world vector before one of its squares runs into one of the
     * other's, however thin either is. Touching, and sliding along an edge, are free. Nothing is moved. If both move,
     * pass the difference of their moves.
     *
     * @return whether something stops it
     */
    public boolean sweep(double moveX, double moveY, Placement other, Hit dest) {
        Check.ray(x(), y(), moveX, moveY);
        return workspace().sweep.sweep(placed, moveX, moveY, other.placed, dest.impact);
    }

    @Override
    public String toString() {
        return mask + " at " + x() + ", " + y() + ", scale " + scaleX() + ", " + scaleY() + ", " + degrees()
                + " degrees";
    }

    Placement set(Mask mask, PlacedMask source) {
        this.mask = mask;
        placed.set(source);
        return this;
    }

    private MaskPair over(Placement other) {
        return workspace().overlay.set(placed, other.placed, 0, 0);
    }

    private Workspace workspace() {
        if (workspace == null) {
            workspace = new Workspace(placed);
        }
        return workspace;
    }
}
