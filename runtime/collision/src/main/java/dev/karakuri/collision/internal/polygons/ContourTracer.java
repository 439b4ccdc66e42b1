package dev.karakuri.collision.internal.polygons;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.math.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Walks the edges between solid and clear pixels, with the solid side on the right where Y points down. */
public final class ContourTracer {
    private ContourTracer() {}

    private record Loop(IntList corners, double area) {}

    /** Loops that may touch themselves, and after simplifying cross. */
    public static List<float[]> trace(BitPlane bits, double tolerance) {
        return loops(bits).stream().map(corners -> simplify(corners, tolerance)).toList();
    }

    /** The corners of each loop, by falling area, as x, y pairs with the first one repeated last. */
    static List<IntList> loops(BitPlane bits) {
        // Every loop has an edge along the top of a solid pixel; these are the ones walked so far.
        BitPlane walked = new BitPlane(bits.width, bits.height);
        List<Loop> loops = new ArrayList<>();
        for (int y = 0; y < bits.height; y++) {
            for (int x = 0; x < bits.width; x += 64) {
                long tops = bits.window(x, y) & ~(y == 0 ? 0 : bits.window(x, y - 1));
                for (long left = tops & ~walked.window(x, y); left != 0; left &= ~walked.window(x, y)) {
                    IntList corners = walk(bits, walked, x + Long.numberOfTrailingZeros(left), y);
                    loops.add(new Loop(corners, area(corners)));
                }
            }
        }
        loops.sort(Comparator.comparingDouble(loop -> -loop.area()));
        return loops.stream().map(Loop::corners).toList();
    }

    /** Starts eastwards from a corner, and returns the corners as x, y pairs with the first one repeated last. */
    private static IntList walk(BitPlane bits, BitPlane walked, int startX, int startY) {
        IntList corners = new IntList();
        corners.add(startX);
        corners.add(startY);
        int x = startX;
        int y = startY;
        int stepX = 1;
        int stepY = 0;
        do {
            if (stepX == 1) {
                walked.set(x, y, true);
            }
            x += stepX;
            y += stepY;
            boolean leftIsSolid = bits.getOrClear(x + ((stepX + stepY) >> 1), y + ((stepY - stepX) >> 1));
            boolean rightIsSolid = bits.getOrClear(x + ((stepX - stepY) >> 1), y + ((stepY + stepX) >> 1));
            // Turning left first keeps pixels that touch at a corner in one loop.
            if (leftIsSolid || !rightIsSolid) {
                int previousX = stepX;
                stepX = leftIsSolid ? stepY : -stepY;
                stepY = leftIsSolid ? -previousX : previousX;
                corners.add(x);
                corners.add(y);
            }
        } while (x != startX || y != startY || stepX != 1);
        return corners;
    }

    private static double area(IntList corners) {
        long area = 0;
        for (int at = 2; at < corners.size; at += 2) {
            area += (long) corners.items[at] * (corners.items[at + 1] - corners.items[at - 1]);
        }
        return (double) area;
    }

    /** Douglas and Peucker's method. A loop that would collapse to a line keeps all its corners. */
    private static float[] simplify(IntList corners, double tolerance) {
        int count = corners.size / 2 - 1;
        boolean[] kept = new boolean[count];
        kept[0] = true;
        int keptCount = 1;
        IntList stretches = new IntList();
        stretches.add(0);
        stretches.add(tolerance == 0 ? 0 : count);
        while (stretches.size > 0) {
            int to = stretches.items[--stretches.size];
            int from = stretches.items[--stretches.size];
            int furthest = furthestBeyond(corners.items, from, to, tolerance);
            if (furthest >= 0) {
                kept[furthest] = true;
                keptCount++;
                stretches.add(from);
                stretches.add(furthest);
                stretches.add(furthest);
                stretches.add(to);
            }
        }
        boolean keepAll = keptCount < 3;
        float[] polygon = new float[2 * (keepAll ? count : keptCount)];
        int filled = 0;
        for (int corner = 0; corner < count; corner++) {
            if (keepAll || kept[corner]) {
                polygon[filled++] = corners.items[2 * corner];
                polygon[filled++] = corners.items[2 * corner + 1];
            }
        }
        return polygon;
    }

    /** The corner between two others that is furthest from their segment, or -1 if all are within the tolerance. */
    static int furthestBeyond(int[] corners, int from, int to, double tolerance) {
        double spanX = corners[2 * to] - corners[2 * from];
        double spanY = corners[2 * to + 1] - corners[2 * from + 1];
        double lengthSquared = Math.max(1, spanX * spanX + spanY * spanY);
        int furthest = -1;
        double most = tolerance * tolerance;
        for (int corner = from + 1; corner < to; corner++) {
            double x = corners[2 * corner] - corners[2 * from];
            double y = corners[2 * corner + 1] - corners[2 * from + 1];
            double along = Math.max(0, Math.min((x * spanX + y * spanY) / lengthSquared, 1));
            double offX = x - along * spanX;
            double offY = y - along * spanY;
            if (offX * offX + offY * offY > most) {
                most = offX * offX + offY * offY;
                furthest = corner;
            }
        }
        return furthest;
    }
}
