package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.bits.PixelSink;
import dev.karakuri.collision.internal.bits.Pixels;
import org.jspecify.annotations.Nullable;

/** Two placed masks laid over each other: one is the grid, and the other is sampled at its pixel centres. */
public final class MaskPair {
    /** The share of the way to a mask's middle by which its tip is drawn in, so that a grid centre there is inside. */
    private static final double TIP_INSET = 0.03;

    private final AffineOverlap turned = new AffineOverlap();
    private final SeparatingAxisTest gap = new SeparatingAxisTest();

    public PlacedMask grid;
    public PlacedMask sampled;

    /** Negative if the first placement is the grid, positive if the second is, 0 if nothing tells them apart. */
    public int order;

    /** The world vector from the sampled mask's corner to the grid's. */
    private double offsetX;

    private double offsetY;

    public MaskPair(PlacedMask owner) {
        grid = owner;
        sampled = owner;
    }

    /** Lays {@code second} over {@code first}, as if the first had moved by a world vector. */
    public MaskPair set(PlacedMask first, PlacedMask second, double moveX, double moveY) {
        double x = first.cornerXFrom(second) + moveX;
        double y = first.cornerYFrom(second) + moveY;
        order = compare(first, second, x, y);
        grid = order <= 0 ? first : second;
        sampled = order <= 0 ? second : first;
        offsetX = order <= 0 ? x : -x;
        offsetY = order <= 0 ? y : -y;
        return this;
    }

    /** As {@link AffineOverlap#visit}, with the grid shifted by whole pixels of its own. */
    public boolean scan(int shiftX, int shiftY, @Nullable PixelSink sink) {
        PackedMask a = grid.mask;
        PackedMask b = sampled.mask;
        if (grid.turn == sampled.turn && grid.stepX == sampled.stepX && grid.stepY == sampled.stepY) {
            int dx = (int) -Math.floor(sampled.alongX(offsetX, offsetY) + shiftX + (0.5 + Pixels.TOLERANCE));
            int dy = (int) -Math.floor(sampled.alongY(offsetX, offsetY) + shiftY + (0.5 + Pixels.TOLERANCE));
            if (sink == null) {
                return AlignedOverlap.overlaps(a, b, dx, dy);
            }
            AlignedOverlap.scan(a, b, dx, dy, sink);
            return false;
        }
        return scanTurned(a, b, shiftX, shiftY, sink);
    }

    /** Most pairs are decided before any search: by their boxes, one likely pixel, their hulls, or the hulls' tips. */
    private boolean scanTurned(PackedMask a, PackedMask b, int shiftX, int shiftY, @Nullable PixelSink sink) {
        AffineMap back = gap.map;
        back.set(sampled, grid, -offsetX, -offsetY);
        back.u0 -= shiftX;
        back.v0 -= shiftY;
        double middleU = 0.5 * (b.left + b.right);
        double middleV = 0.5 * (b.top + b.bottom);
        double x = back.u(middleU, middleV);
        double y = back.v(middleU, middleV);
        double halfWidth = 0.5 * (b.right - b.left) + Pixels.TOLERANCE;
        double halfHeight = 0.5 * (b.bottom - b.top) + Pixels.TOLERANCE;
        double reachX = back.reachU(halfWidth, halfHeight);
        double reachY = back.reachV(halfWidth, halfHeight);
        int x0 = Math.max(a.left, Pixels.floor(x - reachX, a.right));
        int y0 = Math.max(a.top, Pixels.floor(y - reachY, a.bottom));
        int x1 = Pixels.floor(x + reachX + 1, a.right);
        int y1 = Pixels.floor(y + reachY + 1, a.bottom);
        if (Math.min(x1 - x0, y1 - y0) <= 0 || b.count == 0) {
            return false;
        }
        AffineMap map = turned.map;
        map.set(grid, sampled, offsetX, offsetY);
        // Round positions put centres exactly on edges. The nudge settles those the same way whatever the rounding.
        map.u0 = map.u(shiftX, shiftY) + Pixels.TOLERANCE;
        map.v0 = map.v(shiftX, shiftY) + Pixels.TOLERANCE;
        // Between the two centres, where two discs of the masks' areas would touch.
        double share = a.radius / (a.radius + b.radius * sampled.shortSide() * Math.abs(grid.perStepX));
        turned.aimX = Math.max(x0, Math.min((int) (0.5 * (a.left + a.right) * (1 - share) + x * share), x1 - 1));
        turned.aimY = Math.max(y0, Math.min((int) (0.5 * (a.top + a.bottom) * (1 - share) + y * share), y1 - 1));
        if (sink == null && turned.shared(a, b, turned.aimX, turned.aimY) != 0) {
            return true;
        }
        if (a.hull != null && b.hull != null && grid.hasSquarePixels() && sampled.hasSquarePixels()) {
            int direction = gap.find(grid, a.hull, sampled, b.hull);
            if (direction == SeparatingAxisTest.APART) {
                return false;
            }
            double u = (b.hull.tipX(gap.facing(direction)) + 0.5) * (1 - TIP_INSET) + middleU * TIP_INSET;
            double v = (b.hull.tipY(gap.facing(direction)) + 0.5) * (1 - TIP_INSET) + middleV * TIP_INSET;
            int tipX = Pixels.floor(back.u(u, v), x1 - 1);
            int tipY = Pixels.floor(back.v(u, v), y1 - 1);
            if (sink == null
                    && (turned.shared(a, b, a.hull.tipX(direction), a.hull.tipY(direction))
                                    | turned.shared(a, b, tipX, tipY))
                            != 0) {
                return true;
            }
        }
        return turned.visit(a, b, x0, y0, x1, y1, sink);
    }

    public boolean overlaps() {
        return scan(0, 0, null);
    }

    /** Orders two placements by which should be the grid. Swapping them negates the result. */
    private static int compare(PlacedMask first, PlacedMask second, double offsetX, double offsetY) {
        int order = Boolean.compare(second.isPlain(), first.isPlain());
        if (order == 0) {
            order = Double.compare(first.pixelArea(), second.pixelArea());
        }
        if (order == 0) {
            order = Double.compare(first.turn, second.turn);
        }
        if (order != 0) {
            return order;
        }
        double tolerance = Pixels.TOLERANCE * Math.min(first.shortSide(), second.shortSide());
        double x = offsetX + (second.flipShiftX() - first.flipShiftX());
        double y = offsetY + (second.flipShiftY() - first.flipShiftY());
        if (Math.abs(x) > tolerance) {
            return x < 0 ? -1 : 1;
        }
        if (Math.abs(y) > tolerance) {
            return y < 0 ? -1 : 1;
        }
        order = Double.compare(second.stepX, first.stepX);
        return order != 0 ? order : Double.compare(second.stepY, first.stepY);
    }
}
