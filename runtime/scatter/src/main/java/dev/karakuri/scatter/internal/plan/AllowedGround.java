package dev.karakuri.scatter.internal.plan;

import dev.karakuri.scatter.internal.ground.ScalarMap;
import dev.karakuri.scatter.internal.ground.Shape;
import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.SplitMix;
import org.jspecify.annotations.Nullable;

/** Where a request lets discs lie, and how thickly. */
public final class AllowedGround {
    private static final int ENOUGH_SAMPLES = 30_000;
    private static final int MOST_SAMPLES = 1 << 22;

    /**
     * Measures of a box, in units of area.
     *
     * @param allowed the ground that discs may cover
     * @param dense the same, weighted by the density
     * @param weighted the same, weighted also for the greater number of discs that a size map shrinks
     * @param peak the greatest density
     * @param open the share of the allowed ground that is not lost along its edges
     */
    public record Survey(double allowed, double dense, double weighted, double peak, double open) {}

    public final Box bounds;
    /** Whether all ground within the bounds is alike. */
    public final boolean plain;

    private final Request request;
    private final UpperLayer[] above;
    /** The area, unless it is a rectangle. */
    private final @Nullable Shape shape;

    AllowedGround(Request request) {
        this.request = request;
        Shape area = request.area();
        bounds = area == null ? Box.EVERYWHERE : area.bounds();
        shape = area == null || area.isRectangle() ? null : area;
        above = request.above().toArray(new UpperLayer[0]);
        plain = shape == null
                && request.keepOuts().isEmpty()
                && above.length == 0
                && request.fixed().isEmpty()
                && request.density() == null
                && request.size() == null;
    }

    /** Leaves the bounds of a rectangle, and the layers above, to the caller. */
    public boolean allowsInTheOpen(double x, double y, double radius, double gap) {
        return (shape == null || shape.contains(x, y, radius))
                && !request.fixed().blocks(x, y, radius, gap)
                && !request.keepOuts().blocks(x, y, radius);
    }

    /** Leaves the bounds of a rectangle to the caller. */
    public boolean allows(double x, double y, double radius, double gap) {
        boolean allowed = allowsInTheOpen(x, y, radius, gap);
        for (int i = 0; allowed && i < above.length; i++) {
            allowed = !above[i].touchesCore(x, y, radius);
            above[i].trim();
        }
        return allowed;
    }

    /** True only if surely no disc is placed with its centre in a box. */
    public boolean isBarren(double minX, double minY, double maxX, double maxY) {
        ScalarMap density = request.density();
        return (shape != null && shape.misses(minX, minY, maxX, maxY))
                || (density != null && density.isZeroIn(minX, minY, maxX, maxY))
                || request.keepOuts().covers(minX, minY, maxX, maxY);
    }

    public double density(double x, double y) {
        ScalarMap density = request.density();
        return density == null ? 1 : read("density", density, x, y);
    }

    /** What radii are multiplied by. */
    public double scale(double x, double y) {
        ScalarMap size = request.size();
        return size == null ? 1 : 1 - (1 - request.leastSize()) * (1 - read("size", size, x, y));
    }

    /** Samples a box, more finely when little of it can be used. */
    public Survey survey(Box box) {
        double edge = PackingEstimate.wallLoss(request.sizes());
        double open = Math.max(0, 1 - 2 * edge / box.width()) * Math.max(0, 1 - 2 * edge / box.height());
        if (plain) {
            return new Survey(box.area(), box.area(), box.area(), 1, open);
        }
        double allowed = 0;
        double dense = 0;
        double weighted = 0;
        double peak = 0;
        double inner = 0;
        int useful = 0;
        int samples = 0;
        for (; useful < ENOUGH_SAMPLES && samples < MOST_SAMPLES; samples++) {
            double x = box.minX() + box.width() * SplitMix.unit(TileGrid.ACROSS * (samples + 1));
            double y = box.minY() + box.height() * SplitMix.unit(TileGrid.DOWN * (samples + 1));
            if (allows(x, y, 0, 0)) {
                double density = density(x, y);
                double scale = scale(x, y);
                allowed++;
                dense += density;
                weighted += density / (scale * scale);
                peak = Math.max(peak, density);
                useful += density > 0 ? 1 : 0;
                inner += allows(x, y, edge * scale, 0) ? 1 : 0;
            }
        }
        double each = box.area() / samples;
        double share = (shape != null ? 1 : open) * inner / Math.max(1, allowed);
        return new Survey(allowed * each, dense * each, weighted * each, peak, share);
    }

    private static double read(String name, ScalarMap map, double x, double y) {
        double value = map.at(x, y);
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("the " + name + " at " + x + "," + y + " is NaN; need 0 to 1");
        }
        return Math.max(0, Math.min(1, value));
    }
}
