package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.math.IntList;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import java.util.Arrays;

/**
 * Finds the shortest move after which a body is inside nothing. The moves that leave two solid rectangles overlapping are
 * a convex polygon, so each overlap that is found cuts a convex region of moves into a few that lie outside that polygon.
 * The region nearest to no move is tried first, at its nearest point; the first such point that is free is the answer.
 */
final class Depenetration {
    /** A body that is buried so deep that this many overlaps are not enough goes out along an axis. */
    private static final int MOST_TRIES = 2048;

    private static final int FEW_TRIES = 16;

    /** The half side of the first region, in tolerances. Corners that far out are still exact to a part of one. */
    private static final double FURTHEST = 0x1p36;

    // The move that was last found.
    double moveX;
    double moveY;

    private final MoverSettings settings;
    private final BodyCaster caster;
    private final SurfaceContact back = new SurfaceContact();

    /** Two rectangles of pixels: the body's and the other's. */
    private final int[] overlap = new int[8];

    /** Regions, one after another: the nearest point, its distance, the number of corners, and the corners. */
    private double[] regions = new double[256];

    private int used;

    /** Where the regions start that are still to be tried. */
    private final IntList open = new IntList();

    Depenetration(MoverSettings settings, BodyCaster caster) {
        this.settings = settings;
        this.caster = caster;
    }

    /** Finds the way out for a body at (x, y), and returns whether it is inside anything. */
    boolean find(double x, double y) {
        if (!caster.isInside(x, y, overlap)) {
            return false;
        }
        if (!search(x, y, 0, MOST_TRIES)) {
            leaveAlongAnAxis(x, y);
        }
        return true;
    }

    /** Finds a tiny move after which a body that is free does not even touch anything, and returns whether there is one. */
    boolean findClearance(double x, double y) {
        double gap = caster.tolerance;
        return caster.isInside(x, y, -gap / 2, overlap)
                && search(x, y, gap, FEW_TRIES)
                && Math.abs(moveX) + Math.abs(moveY) < caster.height / 256;
    }

    /** How far a body at (x, y) must go in a direction to be free, or infinity if that is further than {@code most}. */
    double distanceOut(double x, double y, double wayX, double wayY, double most) {
        double distance = 0;
        for (int tries = 0; tries < 4 * FEW_TRIES && distance < most; tries++) {
            if (!caster.isInside(x + wayX * distance, y + wayY * distance, overlap)) {
                return distance;
            }
            distance += reach(caster.parts.shape, 4, wayX, wayY) + reach(caster.body, 0, -wayX, -wayY);
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Starts from the overlap that was just found. */
    private boolean search(double x, double y, double gap, int mostTries) {
        double far = FURTHEST * caster.tolerance;
        used = 0;
        open.size = 0;
        int region = begin();
        for (int corner = 0; corner < 4; corner++) {
            addCorner(region, corner == 0 || corner == 3 ? -far : far, corner < 2 ? -far : far);
        }
        moveX = 0;
        moveY = 0;
        for (int tries = 0; tries < mostTries; tries++) {
            split(region, gap);
            if (open.size == 0) {
                break;
            }
            region = takeNearest();
            moveX = regions[region];
            moveY = regions[region + 1];
            if (!caster.isInside(x + moveX, y + moveY, gap > 0 ? -gap / 2 : caster.tolerance, overlap)) {
                return true;
            }
        }
        return false;
    }

    /** Opens the parts of a region that lie beyond each edge direction of the overlap, which the last move led to. */
    private void split(int region, double gap) {
        PlacedMask other = caster.parts.shape;
        PlacedMask body = caster.body;
        boolean isParallel =
                Math.abs((body.cos * other.sin - body.sin * other.cos) * (body.cos * other.cos + body.sin * other.sin))
                        < 1e-12;
        int rest = region;
        for (int edge = 0; edge < (isParallel ? 4 : 8); edge++) {
            PlacedMask owner = edge < 4 ? other : body;
            double sign = 1 - 2 * (edge & 1);
            double axisX = sign * ((edge & 2) == 0 ? -owner.sin : owner.cos);
            double axisY = sign * ((edge & 2) == 0 ? owner.cos : owner.sin);
            double needed = gap
                    + moveX * axisX
                    + moveY * axisY
                    + reach(other, 4, axisX, axisY)
                    + reach(body, 0, -axisX, -axisY);
            int beyond = clip(rest, axisX, axisY, needed);
            if (regions[beyond + 3] > 0) {
                findNearestPoint(beyond);
                open.add(beyond);
            }
            rest = clip(rest, -axisX, -axisY, -needed);
        }
    }

    /** How far one of the overlap's rectangles reaches along an axis, from the body's position. */
    private double reach(PlacedMask shape, int at, double axisX, double axisY) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            int u = overlap[at + (corner & 2)];
            int v = overlap[at + 1 + 2 * (corner & 1)];
            furthest = Math.max(
                    furthest,
                    (shape.worldX(u, v) - caster.body.x) * axisX + (shape.worldY(u, v) - caster.body.y) * axisY);
        }
        return furthest;
    }

    /** Adds the part of a region that is at least so far along an axis. A line is kept, for a gap that just fits. */
    private int clip(int region, double axisX, double axisY, double least) {
        int part = begin();
        int count = (int) regions[region + 3];
        double slack = caster.tolerance / 16;
        for (int corner = 0; corner < count; corner++) {
            int at = region + 4 + 2 * corner;
            int next = region + 4 + 2 * ((corner + 1) % count);
            double here = regions[at] * axisX + regions[at + 1] * axisY - least;
            double there = regions[next] * axisX + regions[next + 1] * axisY - least;
            if (here >= -slack) {
                addCorner(part, regions[at], regions[at + 1]);
            }
            if (Math.min(here, there) < -slack && Math.max(here, there) > 0) {
                double share = here / (here - there);
                addCorner(
                        part,
                        regions[at] + share * (regions[next] - regions[at]),
                        regions[at + 1] + share * (regions[next + 1] - regions[at + 1]));
            }
        }
        return part;
    }

    /** No open region holds the origin, so its nearest point is on an edge. Of equal ways out, the one upwards wins. */
    private void findNearestPoint(int region) {
        int count = (int) regions[region + 3];
        regions[region + 2] = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < count; corner++) {
            int at = region + 4 + 2 * corner;
            int next = region + 4 + 2 * ((corner + 1) % count);
            double alongX = regions[next] - regions[at];
            double alongY = regions[next + 1] - regions[at + 1];
            double squared = Math.max(alongX * alongX + alongY * alongY, Double.MIN_NORMAL);
            double share = Math.max(0, Math.min(-(regions[at] * alongX + regions[at + 1] * alongY) / squared, 1));
            double x = regions[at] + share * alongX;
            double y = regions[at + 1] + share * alongY;
            double distance = Math.sqrt(x * x + y * y) - 1e-6 * settings.up(x, y);
            if (distance < regions[region + 2]) {
                regions[region] = x;
                regions[region + 1] = y;
                regions[region + 2] = distance;
            }
        }
    }

    private int takeNearest() {
        int nearest = 0;
        for (int i = 1; i < open.size; i++) {
            if (regions[open.items[i] + 2] < regions[open.items[nearest] + 2]) {
                nearest = i;
            }
        }
        int region = open.items[nearest];
        open.items[nearest] = open.items[--open.size];
        return region;
    }

    private int begin() {
        reserve(4);
        regions[used + 3] = 0;
        used += 4;
        return used - 4;
    }

    /** Takes the last region. */
    private void addCorner(int region, double x, double y) {
        reserve(2);
        regions[used++] = x;
        regions[used++] = y;
        regions[region + 3]++;
    }

    private void reserve(int more) {
        if (used + more > regions.length) {
            regions = Arrays.copyOf(regions, 2 * regions.length);
        }
    }

    /** Jumps ever further along the four axes until a place is free, and comes back from there as far as it can. */
    private void leaveAlongAnAxis(double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (double distance = caster.height; Double.isInfinite(least); distance *= 1.25) {
            for (int way = 0; way < 4; way++) {
                double outX = (way < 2 ? settings.upX() : settings.sideX()) * (1 - 2 * (way & 1)) * distance;
                double outY = (way < 2 ? settings.upY() : settings.sideY()) * (1 - 2 * (way & 1)) * distance;
                if (!caster.isInside(x + outX, y + outY, overlap)) {
                    caster.cast(x + outX, y + outY, -outX, -outY, back);
                    double share = 1 - back.impact.fraction;
                    if (share * distance < least) {
                        least = share * distance;
                        moveX = share * outX;
                        moveY = share * outY;
                    }
                }
            }
        }
    }
}
