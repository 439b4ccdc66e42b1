package dev.karakuri.collision.internal.polygons;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.IntList;
import dev.karakuri.collision.internal.math.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Borders as loops that neither touch nor cross, themselves or each other. Two solid pixels that meet at a corner get a
 * narrow neck. Douglas and Peucker's method then takes a short cut only if no other corner lies in the rectangle around
 * the stretch that it replaces, so no short cut can pass over anything.
 */
public final class SimpleOutlines {
    /** Coordinates are whole numbers of these parts of a pixel. */
    public static final int PARTS = 8;

    /** Corners are sorted by bands of 16 rows, and then by x. */
    private static final int BAND_BITS = 7;

    private final BitPlane bits;
    private final double tolerance;
    private final boolean keepsFrame;

    /** Every corner of every loop. */
    private final long[] obstacles;

    private SimpleOutlines(BitPlane bits, List<IntList> loops, double tolerance, boolean keepsFrame) {
        this.bits = bits;
        this.tolerance = tolerance * PARTS;
        this.keepsFrame = keepsFrame;
        LongList all = new LongList();
        for (IntList loop : loops) {
            for (int at = 2; at < loop.size; at += 2) {
                all.add(key(loop.items[at + 1] >> BAND_BITS, loop.items[at]) | loop.items[at + 1]);
            }
        }
        obstacles = Arrays.copyOf(all.items, all.size);
        Arrays.sort(obstacles);
    }

    /**
     * Loops of x, y pairs, in the order and the winding of {@link ContourTracer}.
     *
     * @param keepsFrame whether corners on the plane's edges stay, so that the parts of a larger one fit together
     */
    public static List<int[]> trace(BitPlane bits, double tolerance, boolean keepsFrame) {
        List<IntList> loops = new ArrayList<>();
        ContourTracer.loops(bits).forEach(loop -> loops.add(widenNecks(bits, loop)));
        SimpleOutlines outlines = new SimpleOutlines(bits, loops, tolerance, keepsFrame);
        List<int[]> simple = new ArrayList<>();
        loops.forEach(loop -> simple.add(outlines.simplify(loop.items, loop.size / 2 - 1)));
        return simple;
    }

    /** A loop passes twice where two pixels meet at a corner. Each pass is drawn a little into the clear pixel that it rounds. */
    private static IntList widenNecks(BitPlane bits, IntList loop) {
        IntList widened = new IntList();
        int[] corners = loop.items;
        for (int at = 0; at < loop.size; at += 2) {
            int x = corners[at];
            int y = corners[at + 1];
            int before = at == 0 ? loop.size - 4 : at - 2;
            int after = at == loop.size - 2 ? 2 : at + 2;
            boolean isNeck = bits.getOrClear(x, y) == bits.getOrClear(x - 1, y - 1)
                    && bits.getOrClear(x - 1, y) == bits.getOrClear(x, y - 1);
            widened.add(PARTS * x + (isNeck ? Integer.signum(corners[before] + corners[after] - 2 * x) : 0));
            widened.add(PARTS * y + (isNeck ? Integer.signum(corners[before + 1] + corners[after + 1] - 2 * y) : 0));
        }
        return widened;
    }

    private int[] simplify(int[] corners, int count) {
        boolean[] kept = new boolean[count + 1];
        // The first corner, the furthest from it, and the furthest on either side keep a loop from collapsing.
        int opposite = ContourTracer.furthestBeyond(corners, 0, count, 0);
        kept[0] = true;
        kept[count] = true;
        kept[opposite] = true;
        kept[Math.max(0, ContourTracer.furthestBeyond(corners, 0, opposite, 0))] = true;
        kept[Math.max(0, ContourTracer.furthestBeyond(corners, opposite, count, 0))] = true;
        for (int corner = 0; corner < count; corner++) {
            kept[corner] |= keepsFrame
                    && (corners[2 * corner] % (PARTS * bits.width) == 0
                            || corners[2 * corner + 1] % (PARTS * bits.height) == 0);
        }
        IntList simple = new IntList();
        int from = 0;
        while (from < count) {
            int to = from + 1;
            while (!kept[to]) {
                to++;
            }
            int split = ContourTracer.furthestBeyond(corners, from, to, tolerance);
            if (split < 0 && to > from + 1 && (isShort(corners, from, to) || isObstructed(corners, from, to))) {
                split = (from + to) / 2;
            }
            if (split >= 0) {
                kept[split] = true;
            } else {
                simple.add(corners[2 * from]);
                simple.add(corners[2 * from + 1]);
                from = to;
            }
        }
        return Arrays.copyOf(simple.items, simple.size);
    }

    /** Box2D refuses an edge as short as one across a neck. */
    private static boolean isShort(int[] corners, int from, int to) {
        return Math.abs(corners[2 * to] - corners[2 * from]) + Math.abs(corners[2 * to + 1] - corners[2 * from + 1])
                < PARTS;
    }

    /** Whether the least rectangle along a short cut that holds its stretch has more corners in it than the stretch. */
    private boolean isObstructed(int[] corners, int from, int to) {
        double alongX = corners[2 * to] - corners[2 * from];
        double alongY = corners[2 * to + 1] - corners[2 * from + 1];
        Aabb upright = new Aabb().setEdges(Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);
        Aabb turned = new Aabb().setEdges(Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);
        for (int corner = from; corner <= to; corner++) {
            double x = corners[2 * corner];
            double y = corners[2 * corner + 1];
            upright.include(x, y, x, y);
            turned.include(
                    x * alongX + y * alongY, y * alongX - x * alongY, x * alongX + y * alongY, y * alongX - x * alongY);
        }
        int inside = 0;
        for (int band = (int) upright.minY >> BAND_BITS; band <= (int) upright.maxY >> BAND_BITS; band++) {
            int at = Arrays.binarySearch(obstacles, key(band, (int) upright.minX));
            for (at = at < 0 ? -at - 1 : at;
                    at < obstacles.length && obstacles[at] < key(band, (int) upright.maxX + 1);
                    at++) {
                double x = obstacles[at] >> 20 & 0xFFFFF;
                double y = obstacles[at] & 0xFFFFF;
                if (holds(upright, x, y) && holds(turned, x * alongX + y * alongY, y * alongX - x * alongY)) {
                    inside++;
                }
            }
        }
        return inside > to - from + 1;
    }

    private static boolean holds(Aabb box, double x, double y) {
        return x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY;
    }

    /** Leaves the lowest 20 bits for y. */
    private static long key(int band, int x) {
        return (long) band << 40 | (long) x << 20;
    }
}
