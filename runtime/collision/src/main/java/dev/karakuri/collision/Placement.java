package dev.karakuri.collision;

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
    private double x;
    private double y;
    private double pivotX;
    private double pivotY;
    private double scaleX = 1;
    private double scaleY = 1;
    private double degrees;
    private boolean flipX;
    private boolean flipY;

    /** The angle in [0, 360). */
    double turn;

    double cos = 1;
    double sin;

    // The signed length of a pixel along the mask's own axes, flips included, and its reciprocal.
    double stepX = 1;
    double stepY = 1;
    double perStepX = 1;
    double perStepY = 1;

    // From the position to the mask's corner (0, 0). Kept apart from the position, so that far sprites lose no digits.
    private double cornerX;
    private double cornerY;

    private @Nullable Workspace workspace;

    private Placement(Mask mask) {
        this.mask = mask;
        derive();
    }

    /** The mask with its pixels on the world's: position and pivot 0, scale 1, not turned or flipped. */
    public static Placement of(Mask mask) {
        return new Placement(Check.present("mask", mask));
    }

    /** Copies another placement, sharing its mask. Like every setter, it returns this one. */
    public Placement set(Placement other) {
        mask = other.mask;
        x = other.x;
        y = other.y;
        pivotX = other.pivotX;
        pivotY = other.pivotY;
        scaleX = other.scaleX;
        scaleY = other.scaleY;
        flipX = other.flipX;
        flipY = other.flipY;
        degrees = other.degrees;
        turn = other.turn;
        cos = other.cos;
        sin = other.sin;
        return derive();
    }

    /** Changes the mask and nothing else, as for the next frame of an animation. */
    public Placement setMask(Mask mask) {
        this.mask = Check.present("mask", mask);
        return derive();
    }

    /** Puts the pivot at a point of the world. */
    public Placement setPosition(double x, double y) {
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        this.x = x;
        this.y = y;
        return this;
    }

    /** Sets the point to scale and turn about, in pixels from the least corner of the frame after flipping. */
    public Placement setPivot(double x, double y) {
        Check.coordinate("pivot x", x);
        Check.coordinate("pivot y", y);
        pivotX = x;
        pivotY = y;
        return derive();
    }

    /** Sets the world size of a pixel. A negative one mirrors about the pivot; 0 is refused. */
    public Placement setScale(double x, double y) {
        Check.scale("scale x", x);
        Check.scale("scale y", y);
        scaleX = x;
        scaleY = y;
        return derive();
    }

    /** Sets the angle in degrees, from +X towards +Y. Quarter turns are exact. */
    public Placement setDegrees(double degrees) {
        Check.coordinate("degrees", degrees);
        this.degrees = degrees;
        turn = Degrees.normalise(degrees);
        cos = Degrees.cos(turn);
        sin = Degrees.sin(turn);
        return deriveCorner();
    }

    /** Mirrors the mask within its own frame, which stays where it is. */
    public Placement setFlip(boolean x, boolean y) {
        flipX = x;
        flipY = y;
        return derive();
    }

    /** The mask, which is shared and not copied. */
    public Mask mask() {
        return mask;
    }

    /** The world x of the pivot. */
    public double x() {
        return x;
    }

    /** The world y of the pivot. */
    public double y() {
        return y;
    }

    /** The pivot's x in pixels. */
    public double pivotX() {
        return pivotX;
    }

    /** The pivot's y in pixels. */
    public double pivotY() {
        return pivotY;
    }

    /** The world width of a pixel. */
    public double scaleX() {
        return scaleX;
    }

    /** The world height of a pixel. */
    public double scaleY() {
        return scaleY;
    }

    /** The angle in degrees, as it was set. */
    public double degrees() {
        return degrees;
    }

    /** Whether left and right are swapped. */
    public boolean flipX() {
        return flipX;
    }

    /** Whether top and bottom are swapped. */
    public boolean flipY() {
        return flipY;
    }

    /** The world x of a point given in the mask's pixels. */
    public double worldX(double localX, double localY) {
        return x + (cornerX + spanX(localX, localY));
    }

    /** The world y of a point given in the mask's pixels. */
    public double worldY(double localX, double localY) {
        return y + (cornerY + spanY(localX, localY));
    }

    /** The x in the mask's pixels of a world point: where to dig in a {@link MutableMask}. */
    public double localX(double worldX, double worldY) {
        return (cos * (worldX - x - cornerX) + sin * (worldY - y - cornerY)) / stepX;
    }

    /** The y in the mask's pixels of a world point. */
    public double localY(double worldX, double worldY) {
        return (cos * (worldY - y - cornerY) - sin * (worldX - x - cornerX)) / stepY;
    }

    /** Writes and returns the upright world box around the whole frame, clear margins included. */
    public Box frame(Box dest) {
        return boxAround(0, 0, mask.width(), mask.height(), dest);
    }

    /** Writes and returns the upright world box around the mask's tight bounds. It is empty if the mask is. */
    public Box bounds(Box dest) {
        return boxAround(mask.left, mask.top, mask.right, mask.bottom, dest);
    }

    /** Whether a world point lies in a solid pixel. */
    public boolean contains(double x, double y) {
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        return mask.contains(localX(x, y), localY(x, y));
    }

    /** Whether a world circle shares some area with a solid pixel. */
    public boolean overlapsCircle(double x, double y, double radius) {
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        Check.length("radius", radius);
        return Round.overlaps(mask, localX(x, y), localY(x, y), radius / Math.abs(stepX), radius / Math.abs(stepY));
    }

    /** Whether a world box shares some area with a solid pixel. */
    public boolean overlapsBox(Box box) {
        return Upright.overlaps(this, box.minX, box.minY, box.maxX, box.maxY);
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
        return workspace().measures.bounds(over(other), dest);
    }

    /** The shared pixels, as a new mask that has the grid's size and is placed like it. */
    public Placement overlapMask(Placement other) {
        Overlay overlay = over(other);
        BitPlane shared = new BitPlane(overlay.grid.mask.width(), overlay.grid.mask.height());
        overlay.scan(0, 0, shared);
        return of(mask).set(overlay.grid).setMask(new Mask(shared));
    }

    /**
     * Replaces the pixels of {@code dest} with the shared ones, without allocating.
     *
     * @param dest neither of the two masks, and at least as wide and as high as the grid's
     * @return the grid, this placement or the other, in whose pixels {@code dest} is
     */
    public Placement overlapMask(Placement other, MutableMask dest) {
        Overlay overlay = over(other);
        dest.beginOverlap(overlay.grid.mask, overlay.sampled.mask);
        overlay.scan(0, 0, dest.bits);
        dest.endEdit(0, dest.height());
        return overlay.grid;
    }

    /**
     * Writes the area, a point and the normal of the overlap. Swapping the two negates the normal.
     *
     * @return whether they overlap; if not, {@code dest} is all 0
     */
    public boolean contact(Placement other, Contact dest) {
        return workspace().measures.contact(over(other), dest);
    }

    /**
     * Writes a short move of this placement, in whole pixels of the grid, after which it does not overlap the other.
     * It is the shortest among its neighbours, but a narrow gap that offers a shorter one may be overlooked.
     *
     * @return whether they overlap; if not, the move is 0
     */
    public boolean separation(Placement other, Move dest) {
        return Separation.find(workspace().overlay, this, other, dest);
    }

    /**
     * Finds where a world ray from (x, y) to (x + moveX, y + moveY) first meets a solid pixel. A ray that starts on the
     * surface and leaves it is free.
     *
     * @return whether it meets one
     */
    public boolean raycast(double x, double y, double moveX, double moveY, Hit dest) {
        Check.ray(x, y, moveX, moveY);
        return workspace().ray.cast(this, x, y, moveX, moveY, dest);
    }

    /**
     * Finds how far this placement can travel along a world vector before one of its squares runs into one of the
     * other's, however thin either is. Touching, and sliding along an edge, are free. Nothing is moved. If both move,
     * pass the difference of their moves.
     *
     * @return whether something stops it
     */
    public boolean sweep(double moveX, double moveY, Placement other, Hit dest) {
        Check.ray(x, y, moveX, moveY);
        return workspace().sweep.sweep(this, moveX, moveY, other, dest);
    }

    @Override
    public String toString() {
        return mask + " at " + x + ", " + y + ", scale " + scaleX + ", " + scaleY + ", " + degrees + " degrees";
    }

    /** The world x of a vector given in the mask's pixels. */
    double spanX(double columns, double rows) {
        return cos * stepX * columns - sin * stepY * rows;
    }

    double spanY(double columns, double rows) {
        return sin * stepX * columns + cos * stepY * rows;
    }

    /** The columns that a world vector crosses. */
    double alongX(double worldX, double worldY) {
        return (cos * worldX + sin * worldY) * perStepX;
    }

    double alongY(double worldX, double worldY) {
        return (cos * worldY - sin * worldX) * perStepY;
    }

    /** The world x of the vector from another mask's corner (0, 0) to this one's. */
    double cornerXFrom(Placement other) {
        return (x - other.x) + (cornerX - other.cornerX);
    }

    double cornerYFrom(Placement other) {
        return (y - other.y) + (cornerY - other.cornerY);
    }

    /** How far the flips have carried the mask's corner (0, 0) from that of its frame, in the world. */
    double flipShiftX() {
        return -spanX(flipX ? mask.width() : 0, flipY ? mask.height() : 0);
    }

    double flipShiftY() {
        return -spanY(flipX ? mask.width() : 0, flipY ? mask.height() : 0);
    }

    boolean isPlain() {
        return turn == 0 && Math.abs(stepX) == 1 && Math.abs(stepY) == 1;
    }

    boolean hasSquarePixels() {
        return Math.abs(stepX) == Math.abs(stepY);
    }

    double pixelArea() {
        return Math.abs(stepX * stepY);
    }

    double shortSide() {
        return Math.min(Math.abs(stepX), Math.abs(stepY));
    }

    /** At least the longest world distance within the frame. */
    double diameter() {
        return Math.abs(stepX) * mask.width() + Math.abs(stepY) * mask.height();
    }

    Box boxAround(int x0, int y0, int x1, int y1, Box dest) {
        double middleX = cornerX + spanX(0.5 * (x0 + x1), 0.5 * (y0 + y1));
        double middleY = cornerY + spanY(0.5 * (x0 + x1), 0.5 * (y0 + y1));
        double reachX = 0.5 * (Math.abs(spanX(x1 - x0, 0)) + Math.abs(spanX(0, y1 - y0)));
        double reachY = 0.5 * (Math.abs(spanY(x1 - x0, 0)) + Math.abs(spanY(0, y1 - y0)));
        return dest.setEdges(
                x + (middleX - reachX), y + (middleY - reachY), x + (middleX + reachX), y + (middleY + reachY));
    }

    /** Makes each pixel of an unturned placement as large as a box, and puts the first one on it. */
    Placement stretchOver(double minX, double minY, double maxX, double maxY) {
        x = minX;
        y = minY;
        scaleX = maxX - minX;
        scaleY = maxY - minY;
        return derive();
    }

    private Placement derive() {
        stepX = flipX ? -scaleX : scaleX;
        stepY = flipY ? -scaleY : scaleY;
        perStepX = 1 / stepX;
        perStepY = 1 / stepY;
        return deriveCorner();
    }

    private Placement deriveCorner() {
        double across = ((flipX ? mask.width() : 0) - pivotX) * scaleX;
        double down = ((flipY ? mask.height() : 0) - pivotY) * scaleY;
        cornerX = cos * across - sin * down;
        cornerY = sin * across + cos * down;
        return this;
    }

    private Overlay over(Placement other) {
        return workspace().overlay.set(this, other, 0, 0);
    }

    private Workspace workspace() {
        if (workspace == null) {
            workspace = new Workspace(this);
        }
        return workspace;
    }
}
