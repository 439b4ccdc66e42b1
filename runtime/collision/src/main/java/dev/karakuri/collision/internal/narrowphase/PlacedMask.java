package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.Degrees;

/** A mask in the world: flipped within its frame, then scaled and turned about its pivot. Setters trust their arguments. */
public final class PlacedMask {
    public PackedMask mask;
    public double x;
    public double y;
    public double pivotX;
    public double pivotY;
    public double scaleX = 1;
    public double scaleY = 1;
    public double degrees;
    public boolean flipX;
    public boolean flipY;

    /** The angle in [0, 360). */
    public double turn;

    public double cos = 1;
    public double sin;

    // The signed length of a pixel along the mask's own axes, flips included, and its reciprocal.
    public double stepX = 1;
    public double stepY = 1;
    public double perStepX = 1;
    public double perStepY = 1;

    // From the position to the mask's corner (0, 0). Kept apart from the position, so that far sprites lose no digits.
    private double cornerX;
    private double cornerY;

    public PlacedMask(PackedMask mask) {
        this.mask = mask;
        derive();
    }

    /** One solid pixel, to {@linkplain #stretchOver stretch over} a box. */
    public static PlacedMask solidPixel() {
        BitPlane bits = new BitPlane(1, 1);
        bits.set(0, 0, true);
        return new PlacedMask(new PackedMask(bits, false));
    }

    public PlacedMask set(PlacedMask other) {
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
        stepX = other.stepX;
        stepY = other.stepY;
        perStepX = other.perStepX;
        perStepY = other.perStepY;
        cornerX = other.cornerX;
        cornerY = other.cornerY;
        return this;
    }

    public PlacedMask setMask(PackedMask mask) {
        this.mask = mask;
        return derive();
    }

    public PlacedMask setPosition(double x, double y) {
        this.x = x;
        this.y = y;
        return this;
    }

    public PlacedMask setPivot(double x, double y) {
        pivotX = x;
        pivotY = y;
        return derive();
    }

    public PlacedMask setScale(double x, double y) {
        scaleX = x;
        scaleY = y;
        return derive();
    }

    public PlacedMask setDegrees(double degrees) {
        this.degrees = degrees;
        turn = Degrees.normalise(degrees);
        cos = Degrees.cos(turn);
        sin = Degrees.sin(turn);
        return deriveCorner();
    }

    public PlacedMask setFlip(boolean x, boolean y) {
        flipX = x;
        flipY = y;
        return derive();
    }

    public double worldX(double localX, double localY) {
        return x + (cornerX + spanX(localX, localY));
    }

    public double worldY(double localX, double localY) {
        return y + (cornerY + spanY(localX, localY));
    }

    public double localX(double worldX, double worldY) {
        return (cos * (worldX - x - cornerX) + sin * (worldY - y - cornerY)) / stepX;
    }

    public double localY(double worldX, double worldY) {
        return (cos * (worldY - y - cornerY) - sin * (worldX - x - cornerX)) / stepY;
    }

    public boolean contains(double x, double y) {
        return mask.contains(localX(x, y), localY(x, y));
    }

    public Aabb frame(Aabb dest) {
        return boxAround(0, 0, mask.bits.width, mask.bits.height, dest);
    }

    public Aabb bounds(Aabb dest) {
        return boxAround(mask.left, mask.top, mask.right, mask.bottom, dest);
    }

    /** The world x of a vector given in the mask's pixels. */
    public double spanX(double columns, double rows) {
        return cos * stepX * columns - sin * stepY * rows;
    }

    public double spanY(double columns, double rows) {
        return sin * stepX * columns + cos * stepY * rows;
    }

    /** The columns that a world vector crosses. */
    public double alongX(double worldX, double worldY) {
        return (cos * worldX + sin * worldY) * perStepX;
    }

    public double alongY(double worldX, double worldY) {
        return (cos * worldY - sin * worldX) * perStepY;
    }

    /** The world x of the vector from another mask's corner (0, 0) to this one's. */
    public double cornerXFrom(PlacedMask other) {
        return (x - other.x) + (cornerX - other.cornerX);
    }

    public double cornerYFrom(PlacedMask other) {
        return (y - other.y) + (cornerY - other.cornerY);
    }

    /** How far the flips have carried the mask's corner (0, 0) from that of its frame, in the world. */
    public double flipShiftX() {
        return -spanX(flipX ? mask.bits.width : 0, flipY ? mask.bits.height : 0);
    }

    public double flipShiftY() {
        return -spanY(flipX ? mask.bits.width : 0, flipY ? mask.bits.height : 0);
    }

    public boolean isPlain() {
        return turn == 0 && Math.abs(stepX) == 1 && Math.abs(stepY) == 1;
    }

    public boolean hasSquarePixels() {
        return Math.abs(stepX) == Math.abs(stepY);
    }

    public double pixelArea() {
        return Math.abs(stepX * stepY);
    }

    public double shortSide() {
        return Math.min(Math.abs(stepX), Math.abs(stepY));
    }

    /** At least the longest world distance within the frame. */
    public double diameter() {
        return Math.abs(stepX) * mask.bits.width + Math.abs(stepY) * mask.bits.height;
    }

    public Aabb boxAround(int x0, int y0, int x1, int y1, Aabb dest) {
        double middleX = cornerX + spanX(0.5 * (x0 + x1), 0.5 * (y0 + y1));
        double middleY = cornerY + spanY(0.5 * (x0 + x1), 0.5 * (y0 + y1));
        double reachX = 0.5 * (Math.abs(spanX(x1 - x0, 0)) + Math.abs(spanX(0, y1 - y0)));
        double reachY = 0.5 * (Math.abs(spanY(x1 - x0, 0)) + Math.abs(spanY(0, y1 - y0)));
        return dest.setEdges(
                x + (middleX - reachX), y + (middleY - reachY), x + (middleX + reachX), y + (middleY + reachY));
    }

    /** Makes each pixel of an unturned placement as large as a box, and puts the first one on it. */
    public PlacedMask stretchOver(double minX, double minY, double maxX, double maxY) {
        x = minX;
        y = minY;
        scaleX = maxX - minX;
        scaleY = maxY - minY;
        return derive();
    }

    private PlacedMask derive() {
        stepX = flipX ? -scaleX : scaleX;
        stepY = flipY ? -scaleY : scaleY;
        perStepX = 1 / stepX;
        perStepY = 1 / stepY;
        return deriveCorner();
    }

    private PlacedMask deriveCorner() {
        double across = ((flipX ? mask.bits.width : 0) - pivotX) * scaleX;
        double down = ((flipY ? mask.bits.height : 0) - pivotY) * scaleY;
        cornerX = cos * across - sin * down;
        cornerY = sin * across + cos * down;
        return this;
    }
}
