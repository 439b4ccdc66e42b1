package dev.karakuri.scatter;

/** Where a request lets discs lie, and how thickly. */
final class Ground {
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
    record Survey(double allowed, double dense, double weighted, double peak, double open) {}

    final Box bounds;
    /** Whether all ground within the bounds is alike. */
    final boolean plain;

    private final Scatter scatter;
    private final KeepOut[] keepOuts;
    private final boolean shaped;

    Ground(Scatter scatter) {
        this.scatter = scatter;
        Area area = scatter.area();
        bounds = area == null ? Box.EVERYWHERE : area.bounds();
        shaped = area != null && !area.isRectangle();
        keepOuts = scatter.keepOuts.toArray(KeepOut[]::new);
        plain = !shaped
                && keepOuts.length == 0
                && scatter.fixed.isEmpty()
                && scatter.density == null
                && scatter.size == null;
    }

    /** Leaves the bounds of a rectangle to the caller. */
    boolean allows(double x, double y, double radius, double gap) {
        Area area = scatter.area();
        if ((shaped && area != null && !area.contains(x, y, radius)) || scatter.fixed.blocks(x, y, radius, gap)) {
            return false;
        }
        for (KeepOut keepOut : keepOuts) {
            if (keepOut.blocks(x, y, radius)) {
                return false;
            }
        }
        return true;
    }

    double density(double x, double y) {
        return scatter.density == null ? 1 : read("density", scatter.density, x, y);
    }

    /** What radii are multiplied by. */
    double scale(double x, double y) {
        return scatter.size == null ? 1 : 1 - (1 - scatter.leastSize) * (1 - read("size", scatter.size, x, y));
    }

    /** Samples a box, more finely when little of it can be used. */
    Survey survey(Box box) {
        double edge = Crowding.wallLoss(scatter.sizes);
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
            double x = box.minX() + box.width() * Dice.unit(Lattice.ACROSS * (samples + 1));
            double y = box.minY() + box.height() * Dice.unit(Lattice.DOWN * (samples + 1));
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
        double share = (shaped ? 1 : open) * inner / Math.max(1, allowed);
        return new Survey(allowed * each, dense * each, weighted * each, peak, share);
    }

    private static double read(String name, GroundMap map, double x, double y) {
        double value = map.at(x, y);
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("the " + name + " at " + x + "," + y + " is NaN; need 0 to 1");
        }
        return Math.max(0, Math.min(1, value));
    }
}
