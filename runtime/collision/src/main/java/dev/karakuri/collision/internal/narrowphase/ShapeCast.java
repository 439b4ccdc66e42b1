package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.bits.Pixels;
import dev.karakuri.collision.internal.math.AxisInterval;

/**
 * Finds when the squares of a moving mask first run into those of another. Two rectangles of pixels meet during an
 * interval that their four edge directions give exactly (separating axes). Starting from the two masks' bounds, the
 * larger rectangle is halved until both are wholly solid, earliest pair first.
 */
public final class ShapeCast {
    private static final double MISS = Double.POSITIVE_INFINITY;

    private final Side mover;
    private final Side obstacle;

    private double first;

    /** The two rectangles of the last hit. */
    private final int[] met = new int[8];

    private final Impact unused = new Impact();

    // The edge that gave the latest entry in the last call of meet: whose it is, and when the other just touches it.
    private Side edgeOwner;
    private boolean edgeIsSide;
    private double edgeTime;
    private double enter;
    private double exit;

    /** One of the two masks, with the rectangle under study and the other's motion in its own pixels. */
    private static final class Side {
        final AffineMap fromOther = new AffineMap();
        PlacedMask placement;
        double otherMoveX;
        double otherMoveY;
        double toleranceX;
        double toleranceY;
        int x0;
        int y0;
        int x1;
        int y1;

        Side(PlacedMask placement) {
            this.placement = placement;
        }

        void start(PlacedMask own, PlacedMask other, double moveX, double moveY, double tolerance) {
            placement = own;
            fromOther.set(other, own, other.cornerXFrom(own), other.cornerYFrom(own));
            otherMoveX = own.alongX(moveX, moveY);
            otherMoveY = own.alongY(moveX, moveY);
            toleranceX = tolerance * Math.abs(own.perStepX);
            toleranceY = tolerance * Math.abs(own.perStepY);
            PackedMask mask = own.mask;
            select(mask.left, mask.top, mask.right, mask.bottom);
        }

        void select(int left, int top, int right, int bottom) {
            x0 = left;
            y0 = top;
            x1 = right;
            y1 = bottom;
        }

        void copyTo(int[] dest, int at) {
            dest[at] = x0;
            dest[at + 1] = y0;
            dest[at + 2] = x1;
            dest[at + 3] = y1;
        }

        /** Selects the pixels that the other's rectangle passes over; if they are few, only as far as they are solid. */
        void narrowToPathOf(Side other) {
            double halfWidth = 0.5 * (other.x1 - other.x0);
            double halfHeight = 0.5 * (other.y1 - other.y0);
            double u = fromOther.u(other.x0 + halfWidth, other.y0 + halfHeight) + 0.5 * otherMoveX;
            double v = fromOther.v(other.x0 + halfWidth, other.y0 + halfHeight) + 0.5 * otherMoveY;
            double reachU = fromOther.reachU(halfWidth, halfHeight) + 0.5 * (Math.abs(otherMoveX) - toleranceX);
            double reachV = fromOther.reachV(halfWidth, halfHeight) + 0.5 * (Math.abs(otherMoveY) - toleranceY);
            select(
                    Math.max(x0, Pixels.floor(u - reachU, x1)),
                    Math.max(y0, Pixels.floor(v - reachV, y1)),
                    Pixels.ceil(u + reachU, x1),
                    Pixels.ceil(v + reachV, y1));
            if (x0 < x1 && x1 - x0 <= Long.SIZE && y1 - y0 <= 2 * Long.SIZE) {
                trim();
            }
        }

        private void trim() {
            long wanted = BitPlane.lowBits(x1 - x0);
            long columns = 0;
            int top = y1;
            int bottom = y0;
            for (int y = y0; y < y1; y++) {
                long solid = placement.mask.bits.window(x0, y) & wanted;
                if (solid != 0) {
                    columns |= solid;
                    top = Math.min(top, y);
                    bottom = y + 1;
                }
            }
            select(
                    x0 + Long.numberOfTrailingZeros(columns),
                    top,
                    x0 + Long.SIZE - Long.numberOfLeadingZeros(columns),
                    bottom);
        }

        double longSide() {
            return Math.max((x1 - x0) * Math.abs(placement.stepX), (y1 - y0) * Math.abs(placement.stepY));
        }

        boolean isSolid() {
            return placement.mask.blocks.surelySolid(x0, y0, x1, y1);
        }
    }

    public ShapeCast(PlacedMask owner) {
        mover = new Side(owner);
        obstacle = new Side(owner);
        edgeOwner = mover;
    }

    public boolean sweep(PlacedMask moving, double moveX, double moveY, PlacedMask still, Impact dest) {
        double tolerance = Pixels.TOLERANCE * Math.min(1, Math.min(moving.shortSide(), still.shortSide()));
        start(moving, moveX, moveY, still, tolerance);
        if (RayCast.isLarge(still.mask)) {
            obstacle.narrowToPathOf(mover);
        }
        return search(moveX, moveY, dest);
    }

    /**
     * Like {@link #sweep}, and quicker for a short move among many pixels, since it starts from those in the way. The
     * point of contact may be another of those that touch.
     *
     * @param tolerance the depth, in world units, up to which an overlap is only a touch
     */
    public boolean sweepNear(
            PlacedMask moving, double moveX, double moveY, PlacedMask still, double tolerance, Impact dest) {
        start(moving, moveX, moveY, still, tolerance);
        obstacle.narrowToPathOf(mover);
        return search(moveX, moveY, dest);
    }

    /**
     * Whether two masks overlap by more than a tolerance.
     *
     * @param dest receives a wholly solid rectangle of each one's pixels where they do, as its left, top, right and bottom
     */
    public boolean overlap(PlacedMask first, PlacedMask second, double tolerance, int[] dest) {
        start(first, 0, 0, second, tolerance);
        boolean overlaps = search(0, 0, unused);
        System.arraycopy(met, 0, dest, 0, met.length);
        return overlaps;
    }

    /**
     * When the last hit went deeper than the tolerance, as a share of the move. Unlike the time of touching, it tells the
     * floor that a box rests on from the side of the next tile.
     */
    public double entry() {
        return first;
    }

    /** Whether the last hit was an overlap from the start. */
    public boolean startedInside() {
        return first == 0;
    }

    private void start(PlacedMask moving, double moveX, double moveY, PlacedMask still, double tolerance) {
        mover.start(moving, still, -moveX, -moveY, tolerance);
        obstacle.start(still, moving, moveX, moveY, tolerance);
    }

    private boolean search(double moveX, double moveY, Impact dest) {
        first = MISS;
        dest.miss();
        if (mover.x0 < mover.x1 && obstacle.x0 < obstacle.x1 && obstacle.y0 < obstacle.y1 && meet() < first) {
            visit(moveX, moveY, dest);
        }
        return first != MISS;
    }

    /** Studies the selected pair of rectangles, and leaves it selected. */
    private void visit(double moveX, double moveY, Impact dest) {
        boolean moverIsSolid = mover.isSolid();
        boolean obstacleIsSolid = obstacle.isSolid();
        if (moverIsSolid && obstacleIsSolid) {
            first = meet();
            mover.copyTo(met, 0);
            obstacle.copyTo(met, 4);
            report(moveX, moveY, dest);
            return;
        }
        Side split = obstacleIsSolid || (!moverIsSolid && mover.longSide() > obstacle.longSide()) ? mover : obstacle;
        int x0 = split.x0;
        int y0 = split.y0;
        int x1 = split.x1;
        int y1 = split.y1;
        boolean wide = x1 - x0 > y1 - y0;
        int lowRight = wide ? (x0 + x1) >> 1 : x1;
        int lowBottom = wide ? y1 : (y0 + y1) >> 1;
        int highLeft = wide ? lowRight : x0;
        int highTop = wide ? y0 : lowBottom;
        double low = meetHalf(split, x0, y0, lowRight, lowBottom);
        double high = meetHalf(split, highLeft, highTop, x1, y1);
        if (high < low && high < first) {
            visit(moveX, moveY, dest);
        }
        if (low < first) {
            split.select(x0, y0, lowRight, lowBottom);
            visit(moveX, moveY, dest);
        }
        if (high >= low && high < first) {
            split.select(highLeft, highTop, x1, y1);
            visit(moveX, moveY, dest);
        }
        split.select(x0, y0, x1, y1);
    }

    private double meetHalf(Side side, int x0, int y0, int x1, int y1) {
        side.select(x0, y0, x1, y1);
        double time = meet();
        return time < first && side.placement.mask.blocks.maybeSolid(x0, y0, x1, y1) ? time : MISS;
    }

    /** When the selected rectangles first overlap by more than the tolerance, so that touching and sliding are free. */
    private double meet() {
        enter = 0;
        exit = 1;
        edgeTime = Double.NaN;
        clip(obstacle, mover);
        clip(mover, obstacle);
        return enter < exit ? enter : MISS;
    }

    private void clip(Side own, Side other) {
        double halfWidth = 0.5 * (other.x1 - other.x0);
        double halfHeight = 0.5 * (other.y1 - other.y0);
        double x = other.x0 + halfWidth;
        double y = other.y0 + halfHeight;
        double reachU = own.fromOther.reachU(halfWidth, halfHeight);
        double reachV = own.fromOther.reachV(halfWidth, halfHeight);
        clipAxis(own, true, own.fromOther.u(x, y), own.x0 - reachU, own.x1 + reachU);
        clipAxis(own, false, own.fromOther.v(x, y), own.y0 - reachV, own.y1 + reachV);
    }

    private void clipAxis(Side own, boolean isSide, double centre, double low, double high) {
        double move = isSide ? own.otherMoveX : own.otherMoveY;
        double tolerance = isSide ? own.toleranceX : own.toleranceY;
        double time = AxisInterval.enter(centre, move, low + tolerance, high - tolerance);
        if (time > enter) {
            enter = time;
            edgeOwner = own;
            edgeIsSide = isSide;
            edgeTime = AxisInterval.enter(centre, move, low, high);
        }
        exit = Math.min(exit, AxisInterval.exit(centre, move, low + tolerance, high - tolerance));
    }

    private void report(double moveX, double moveY, Impact dest) {
        boolean startsInside = Double.isNaN(edgeTime);
        double time = startsInside ? 0 : Math.max(0, edgeTime);
        Side own = startsInside ? obstacle : edgeOwner;
        Side other = own == mover ? obstacle : mover;
        AffineMap map = own.fromOther;
        double x = 0.5 * (other.x0 + other.x1);
        double y = 0.5 * (other.y0 + other.y1);
        double normalX = -moveX;
        double normalY = -moveY;
        if (!startsInside) {
            // The corner of the other rectangle that leads, or the middle of its leading edge.
            double heading = Math.signum(edgeIsSide ? own.otherMoveX : own.otherMoveY);
            x += lead(heading * (edgeIsSide ? map.uPerX : map.vPerX)) * 0.5 * (other.x1 - other.x0);
            y += lead(heading * (edgeIsSide ? map.uPerY : map.vPerY)) * 0.5 * (other.y1 - other.y0);
            double facing = own == obstacle ? -heading : heading;
            normalX = own.placement.spanX(edgeIsSide ? facing : 0, edgeIsSide ? 0 : facing);
            normalY = own.placement.spanY(edgeIsSide ? facing : 0, edgeIsSide ? 0 : facing);
        }
        double u = Math.max(own.x0, Math.min(map.u(x, y) + time * own.otherMoveX, own.x1));
        double v = Math.max(own.y0, Math.min(map.v(x, y) + time * own.otherMoveY, own.y1));
        double travelled = own == mover ? time : 0;
        dest.set(
                time,
                own.placement.worldX(u, v) + travelled * moveX,
                own.placement.worldY(u, v) + travelled * moveY,
                normalX,
                normalY);
    }

    private static double lead(double slope) {
        return Math.abs(slope) < 1e-12 ? 0 : Math.signum(slope);
    }
}
