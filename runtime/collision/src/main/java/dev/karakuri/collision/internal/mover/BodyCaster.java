package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.broadphase.AabbTable;
import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.narrowphase.Impact;
import dev.karakuri.collision.internal.narrowphase.MaskBoxTest;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.narrowphase.ShapeCast;
import dev.karakuri.collision.internal.world.WorldSearch;

/**
 * Tries a mover's body at any position, and along any path, among what is solid to it. Touching is free, so a body fits
 * a gap of exactly its size, and passes the seams of tiles.
 */
final class BodyCaster {
    /** A turned pixel is up to this many times as wide along the world's axes. */
    private static final double TURNED_GRAIN = 1.5;

    final NearbyParts parts;

    /** The body at the position that was last tried. */
    final PlacedMask body = PlacedMask.solidPixel();

    // Across and along the up direction.
    double width;
    double height;

    // The middle of the underside, from the position.
    double feetX;
    double feetY;

    /** The depth up to which an overlap is only a touch, in world units: about a millionth of the body's size. */
    double tolerance;

    /** Larger pixels are blocks, not the stairs of a smooth surface. */
    double largestPixel;

    /** Whether one-way platforms are passed through from above too. */
    boolean drops;

    /** Whether parts that the body starts in are passed over, in place of stopping it. */
    boolean leavesOverlaps;

    private final WorldSearch world;
    private final MoverSettings settings;
    private final ShapeCast cast = new ShapeCast(body);
    private final PlacedMask upright = PlacedMask.solidPixel();

    /** A thin box at the bottom of the body, which alone meets one-way platforms. */
    private final PlacedMask sole = PlacedMask.solidPixel();

    // From the position.
    private final Aabb extent = new Aabb();
    private final Aabb soleExtent = new Aabb();

    private final Aabb area = new Aabb();
    private final Impact trial = new Impact();
    private final Impact unused = new Impact();
    private boolean isBox;

    BodyCaster(WorldSearch world, MoverTable movers, MoverSettings settings) {
        this.world = world;
        this.settings = settings;
        parts = new NearbyParts(world, movers, settings.solidLayers());
    }

    /** Takes the body's shape as it is now, and returns whether it has any. Nothing else works if it has none. */
    boolean begin(int slot) {
        PlacedMask placement = world.shapes.placement(slot);
        AabbTable boxes = world.bodies.boxes;
        isBox = placement == null;
        if (placement == null) {
            extent.setEdges(0, 0, boxes.width(slot), boxes.height(slot));
            body.set(upright).stretchOver(0, 0, extent.maxX, extent.maxY);
        } else {
            body.set(placement).setPosition(0, 0).bounds(extent);
        }
        if (extent.isEmpty()) {
            return false;
        }
        width = settings.side(extent.width(), extent.height());
        height = Math.abs(settings.up(extent.width(), extent.height()));
        feetX = (extent.minX + extent.maxX - settings.upX() * height) / 2;
        feetY = (extent.minY + extent.maxY - settings.upY() * height) / 2;
        double size = Math.max(width, height);
        double far = Math.abs(world.shapes.x(slot)) + Math.abs(world.shapes.y(slot));
        tolerance = Math.max(Math.scalb(1.0, Math.getExponent(Math.min(width, height)) - 20), 64 * Math.ulp(far));
        largestPixel = settings.largestPixel() > 0 ? settings.largestPixel() : size / 4;
        double inset = height * (63.0 / 64);
        soleExtent.setEdges(
                extent.minX + (settings.upX() < 0 ? inset : 0),
                extent.minY + (settings.upY() < 0 ? inset : 0),
                extent.maxX - (settings.upX() > 0 ? inset : 0),
                extent.maxY - (settings.upY() > 0 ? inset : 0));
        sole.stretchOver(0, 0, soleExtent.width(), soleExtent.height());
        parts.reset(slot, 2 * size);
        return true;
    }

    /** The body's bounding box at a position, valid until the next call of any method. */
    Aabb boundsAt(double x, double y) {
        return area.setEdges(x + extent.minX, y + extent.minY, x + extent.maxX, y + extent.maxY);
    }

    /** Finds the first thing that stops the body along a move from (x, y). On a miss, the fraction is 1. */
    boolean cast(double x, double y, double moveX, double moveY, SurfaceContact dest) {
        dest.impact.miss();
        double length = Math.sqrt(moveX * moveX + moveY * moveY);
        if (length < tolerance / 1024) {
            return false;
        }
        // Looking a little further keeps moves that are shorter than the tolerance from sinking in.
        double stretch = 1 + 4 * tolerance / length;
        double alongX = moveX * stretch;
        double alongY = moveY * stretch;
        double first = 1;
        start(x, y, alongX, alongY);
        while (first > 0 && parts.next(first)) {
            boolean isOneWay = parts.isOneWay;
            if ((isOneWay && (drops || !settings.hasFloors()))
                    || !cast.sweepNear(isOneWay ? sole : body, alongX, alongY, parts.shape, tolerance, trial)) {
                continue;
            }
            double entry = cast.entry();
            boolean isInside = cast.startedInside();
            if (entry < first && (isInside ? !isOneWay && !leavesOverlaps : !isOneWay || landsOnTop(alongX, alongY))) {
                first = entry;
                describe(dest);
                dest.startedInside = isInside;
                dest.impact.fraction = Math.min(1, trial.fraction * stretch);
            }
        }
        return dest.impact.body != 0;
    }

    /**
     * Whether the body at a position is inside something solid, which is then the current part.
     *
     * @param dest as for {@link ShapeCast#overlap}, with the body first
     */
    boolean isInside(double x, double y, int[] dest) {
        return isInside(x, y, tolerance, dest);
    }

    /** The same for any depth. A negative one counts what is only near. */
    boolean isInside(double x, double y, double depth, int[] dest) {
        start(x, y, 0, 0);
        while (parts.next(1)) {
            if (!parts.isOneWay
                    && cast.sweepNear(body, 0, 0, parts.shape, depth, unused)
                    && cast.overlap(body, parts.shape, depth, dest)) {
                return true;
            }
        }
        return false;
    }

    boolean isInOneWay(double x, double y) {
        start(x, y, 0, 0);
        while (parts.next(1)) {
            if (parts.isOneWay && soleOverlapsPart()) {
                return true;
            }
        }
        return false;
    }

    /** Whether the world's own tests, which have no tolerance, find the body in something solid. */
    boolean grazes(double x, double y) {
        start(x, y, 0, 0);
        while (parts.next(1)) {
            if (!parts.isOneWay && grazesPart()) {
                return true;
            }
        }
        return false;
    }

    private boolean grazesPart() {
        Aabb box = isBox ? area : parts.bounds;
        if (isBox || parts.isBox) {
            return (isBox && parts.isBox)
                    || MaskBoxTest.overlaps(isBox ? parts.shape : body, box.minX, box.minY, box.maxX, box.maxY);
        }
        return cast.sweepNear(body, 0, 0, parts.shape, tolerance / 64, unused);
    }

    private boolean soleOverlapsPart() {
        return cast.sweepNear(sole, 0, 0, parts.shape, tolerance, unused);
    }

    private void start(double x, double y, double moveX, double moveY) {
        body.setPosition(x, y);
        sole.setPosition(x + soleExtent.minX, y + soleExtent.minY);
        parts.start(boundsAt(x, y), moveX, moveY);
    }

    /** Whether the sole met the top of a one-way part, of which the riser of one pixel step is a piece. */
    private boolean landsOnTop(double moveX, double moveY) {
        double facing = settings.up(trial.normalX, trial.normalY);
        double grain = parts.isBox ? 0 : grainOf(parts.shape);
        if (facing != 0 || grain == 0 || settings.up(moveX, moveY) > Math.abs(settings.side(moveX, moveY))) {
            return facing > 0;
        }
        double x = sole.x;
        double y = sole.y;
        double rise = settings.pixelStep(grain, false);
        sole.setPosition(
                x + moveX * trial.fraction + settings.upX() * rise - trial.normalX * grain / 2,
                y + moveY * trial.fraction + settings.upY() * rise - trial.normalY * grain / 2);
        boolean isClear = !soleOverlapsPart();
        sole.setPosition(x, y);
        return isClear;
    }

    private void describe(SurfaceContact dest) {
        dest.impact.set(trial);
        dest.impact.body = world.bodies.handle(parts.slot);
        dest.impact.column = parts.column;
        dest.impact.row = parts.row;
        dest.edgeX = dest.impact.normalX;
        dest.edgeY = dest.impact.normalY;
        dest.mostUp = settings.up(dest.edgeX, dest.edgeY);
        dest.isOneWay = parts.isOneWay;
        dest.grain = Math.max(isRectangle(body) ? 0 : grainOf(body), parts.isBox ? 0 : grainOf(parts.shape));
        dest.isTurned = isTurned(body) || isTurned(parts.shape);
    }

    /** A turned rectangle is a ramp with a true edge. An upright one may be a piece of the stairs beside it. */
    private double grainOf(PlacedMask shape) {
        double size = Math.max(Math.abs(shape.stepX), Math.abs(shape.stepY));
        if (size > largestPixel || (isTurned(shape) && isRectangle(shape))) {
            return 0;
        }
        return isTurned(shape) ? TURNED_GRAIN * size : size;
    }

    private static boolean isTurned(PlacedMask shape) {
        return shape.sin != 0 && shape.cos != 0;
    }

    private static boolean isRectangle(PlacedMask shape) {
        PackedMask mask = shape.mask;
        return mask.count == (mask.right - mask.left) * (mask.bottom - mask.top);
    }
}
