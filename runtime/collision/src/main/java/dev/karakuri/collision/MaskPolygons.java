package dev.karakuri.collision;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.Pixels;
import dev.karakuri.collision.internal.polygons.ConvexDecomposition;
import dev.karakuri.collision.internal.polygons.SimpleOutlines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns a placed mask into polygons that a physics engine such as Box2D accepts. Each is a new array of x, y pairs in the
 * world, so scale the placement to metres. Whatever the flips, the solid lies to the left of every edge where Y points
 * up: outer borders run counter-clockwise there, and holes clockwise.
 *
 * <pre>{@code
 * Placement ground = Placement.of(mask).setFlip(false, true).setScale(1 / 32.0, 1 / 32.0);
 * for (float[] outline : MaskPolygons.outlines(ground, 1)) {
 *     chain.createLoop(outline);
 * }
 * }</pre>
 *
 * <p>A {@code tolerance} is how many pixels a polygon may stray from the border, to save corners. Where two solid pixels
 * meet only at a corner, they get a neck that strays a fifth of a pixel more. No edge of an outline is shorter than 0.7
 * pixels, so Box2D takes them at up to 140 pixels to a metre.
 */
public final class MaskPolygons {
    private MaskPolygons() {}

    /**
     * The borders between solid and clear as simple loops, for chain shapes: none touches or crosses itself or another, and
     * each has at least three corners. Outer borders come largest first, and the holes follow.
     */
    public static List<float[]> outlines(Placement placement, double tolerance) {
        return outlines(placement, wholeOf(placement), tolerance);
    }

    /**
     * The same for a rectangle of the mask's pixels, such as a square that a {@link MaskWatcher} names, at the cost of its
     * area. Loops are closed along its edges, and fit those of the next rectangle exactly.
     */
    public static List<float[]> outlines(Placement placement, Box pixels, double tolerance) {
        List<double[]> loops = new ArrayList<>();
        for (int[] loop : trace(placement.mask(), pixels, tolerance)) {
            loops.add(Arrays.stream(loop).asDoubleStream().toArray());
        }
        return inWorld(placement, pixels, loops);
    }

    /**
     * What the outlines enclose, as convex polygons of three to eight corners, for a body that moves. No two corners of one
     * are closer than the tolerance, or than half a pixel; slivers too thin for that are left out.
     */
    public static List<float[]> convexParts(Placement placement, double tolerance) {
        Box whole = wholeOf(placement);
        List<int[]> loops = trace(placement.mask(), whole, tolerance);
        return inWorld(
                placement, whole, ConvexDecomposition.of(loops, Math.max(0.5, tolerance) * SimpleOutlines.PARTS));
    }

    private static Box wholeOf(Placement placement) {
        return Box.of(0, 0, placement.mask().width(), placement.mask().height());
    }

    private static List<int[]> trace(Mask mask, Box pixels, double tolerance) {
        Check.length("tolerance", tolerance);
        BitPlane part = mask.packed.bits.crop(
                Pixels.floor(pixels.edges.minX, mask.width()),
                Pixels.floor(pixels.edges.minY, mask.height()),
                Pixels.ceil(pixels.edges.maxX, mask.width()),
                Pixels.ceil(pixels.edges.maxY, mask.height()));
        return SimpleOutlines.trace(part, tolerance, part.width < mask.width() || part.height < mask.height());
    }

    private static List<float[]> inWorld(Placement placement, Box pixels, List<double[]> polygons) {
        int left = Pixels.floor(pixels.x(), placement.mask().width());
        int top = Pixels.floor(pixels.y(), placement.mask().height());
        boolean mirrors = placement.placed.stepX * placement.placed.stepY < 0;
        List<float[]> placed = new ArrayList<>();
        for (double[] polygon : polygons) {
            float[] corners = new float[polygon.length];
            for (int at = 0; at < corners.length; at += 2) {
                int from = mirrors ? corners.length - 2 - at : at;
                double x = left + polygon[from] / SimpleOutlines.PARTS;
                double y = top + polygon[from + 1] / SimpleOutlines.PARTS;
                corners[at] = (float) placement.worldX(x, y);
                corners[at + 1] = (float) placement.worldY(x, y);
            }
            placed.add(corners);
        }
        return List.copyOf(placed);
    }
}
