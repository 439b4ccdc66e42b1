package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.BlockPyramid;
import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.bits.Pixels;
import dev.karakuri.collision.internal.math.AxisInterval;

/** Follows a ray through a mask's squares, halving the mask and skipping the halves that are clear or missed. */
public final class RayCast {
    private static final double MISS = Double.POSITIVE_INFINITY;

    /** In pixels. */
    private static final int LARGE = 512;

    // The ray in the mask's pixels.
    private double x;
    private double y;
    private double moveX;
    private double moveY;

    /** A square that the ray has left by this time only touches its start, as after a bounce. */
    private double earliestExit;

    private double first;
    private boolean throughSide;

    public boolean cast(
            PlacedMask target, double worldX, double worldY, double worldMoveX, double worldMoveY, Impact dest) {
        PackedMask mask = target.mask;
        x = target.localX(worldX, worldY);
        y = target.localY(worldX, worldY);
        moveX = target.alongX(worldMoveX, worldMoveY);
        moveY = target.alongY(worldMoveX, worldMoveY);
        double worldLength = Math.sqrt(worldMoveX * worldMoveX + worldMoveY * worldMoveY);
        earliestExit = Math.min(1, Pixels.TOLERANCE * Math.min(1, target.shortSide()) / worldLength);
        first = MISS;
        if (isLarge(mask)) {
            visitPath(mask);
        } else if (mask.count > 0) {
            visit(mask.blocks, mask.left, mask.top, mask.right, mask.bottom);
        }
        if (first == MISS) {
            dest.miss();
            return false;
        }
        if (first < -earliestExit) {
            dest.set(0, worldX, worldY, -worldMoveX, -worldMoveY);
        } else {
            double fraction = Math.max(0, first);
            double normalX = throughSide ? -Math.signum(moveX) : 0;
            double normalY = throughSide ? 0 : -Math.signum(moveY);
            dest.set(
                    fraction,
                    worldX + fraction * worldMoveX,
                    worldY + fraction * worldMoveY,
                    target.spanX(normalX, normalY),
                    target.spanY(normalX, normalY));
        }
        return true;
    }

    /** Whether halving the whole mask would cost more than a short path does, as in a level's ground. */
    static boolean isLarge(PackedMask mask) {
        return mask.right - mask.left > LARGE || mask.bottom - mask.top > LARGE;
    }

    /** The margin keeps a ray that starts in something solid from meeting the edge of the rectangle. */
    private void visitPath(PackedMask mask) {
        int x0 = Math.max(mask.left, Pixels.floor(x + Math.min(0, moveX) - 2, mask.right));
        int y0 = Math.max(mask.top, Pixels.floor(y + Math.min(0, moveY) - 2, mask.bottom));
        int x1 = Pixels.ceil(x + Math.max(0, moveX) + 2, mask.right);
        int y1 = Pixels.ceil(y + Math.max(0, moveY) + 2, mask.bottom);
        if (x0 < x1 && y0 < y1) {
            visit(mask.blocks, x0, y0, x1, y1);
        }
    }

    private void visit(BlockPyramid blocks, int x0, int y0, int x1, int y1) {
        double enterX = AxisInterval.enter(x, moveX, x0, x1);
        double enterY = AxisInterval.enter(y, moveY, y0, y1);
        double enter = Math.max(enterX, enterY);
        double exit = Math.min(AxisInterval.exit(x, moveX, x0, x1), AxisInterval.exit(y, moveY, y0, y1));
        // Touching a corner counts, so that no ray slips between two pixels of a diagonal wall.
        if (enter > exit || enter > 1 || enter >= first || exit <= earliestExit || !blocks.maybeSolid(x0, y0, x1, y1)) {
            return;
        }
        if (blocks.surelySolid(x0, y0, x1, y1)) {
            first = enter;
            throughSide = enterX > enterY;
        } else if (x1 - x0 > y1 - y0) {
            int middle = (x0 + x1) >> 1;
            visit(blocks, moveX < 0 ? middle : x0, y0, moveX < 0 ? x1 : middle, y1);
            visit(blocks, moveX < 0 ? x0 : middle, y0, moveX < 0 ? middle : x1, y1);
        } else {
            int middle = (y0 + y1) >> 1;
            visit(blocks, x0, moveY < 0 ? middle : y0, x1, moveY < 0 ? y1 : middle);
            visit(blocks, x0, moveY < 0 ? y0 : middle, x1, moveY < 0 ? middle : y1);
        }
    }
}
