package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.bits.Pixels;
import dev.karakuri.collision.internal.math.AxisInterval;

/** Tests a placed mask's squares against a box that is upright in the world. */
public final class MaskBoxTest {
    private MaskBoxTest() {}

    /** In each row, the box's two pairs of edges each leave a range of squares; the mask's own axes give a third. */
    public static boolean overlaps(PlacedMask placement, double minX, double minY, double maxX, double maxY) {
        if (minX >= maxX || minY >= maxY) {
            return false;
        }
        PackedMask mask = placement.mask;
        double halfWidth = 0.5 * (maxX - minX);
        double halfHeight = 0.5 * (maxY - minY);
        double x = placement.localX(minX + halfWidth, minY + halfHeight);
        double y = placement.localY(minX + halfWidth, minY + halfHeight);
        double reachX = Math.abs(placement.alongX(halfWidth, 0)) + Math.abs(placement.alongX(0, halfHeight));
        double reachY = Math.abs(placement.alongY(halfWidth, 0)) + Math.abs(placement.alongY(0, halfHeight));
        int x0 = Pixels.floor(x - reachX, mask.right);
        int x1 = Pixels.ceil(x + reachX, mask.right);
        int y0 = Math.max(mask.top, Pixels.floor(y - reachY, mask.bottom));
        int y1 = Pixels.ceil(y + reachY, mask.bottom);
        if (placement.sin == 0 || placement.cos == 0) {
            return x0 < x1 && y0 < y1 && mask.blocks.maybeSolid(x0, y0, x1, y1) && mask.bits.any(x0, y0, x1, y1, true);
        }
        double xPerColumn = placement.spanX(1, 0);
        double yPerColumn = placement.spanY(1, 0);
        double limitX = halfWidth + 0.5 * (Math.abs(xPerColumn) + Math.abs(placement.spanX(0, 1)));
        double limitY = halfHeight + 0.5 * (Math.abs(yPerColumn) + Math.abs(placement.spanY(0, 1)));
        for (int row = y0; row < y1; row++) {
            // From the box's centre to that of the row's first square, in the world.
            double startX = placement.spanX(0.5 - x, row + 0.5 - y);
            double startY = placement.spanY(0.5 - x, row + 0.5 - y);
            double from = Math.max(
                    AxisInterval.enter(startX, xPerColumn, -limitX, limitX),
                    AxisInterval.enter(startY, yPerColumn, -limitY, limitY));
            double to = Math.min(
                    AxisInterval.exit(startX, xPerColumn, -limitX, limitX),
                    AxisInterval.exit(startY, yPerColumn, -limitY, limitY));
            if (mask.anyInRow(Math.max(x0, Pixels.floor(from + 1, x1)), Pixels.ceil(to, x1), row)) {
                return true;
            }
        }
        return false;
    }
}
