package dev.karakuri.scatter;

/** Searches a field's tiles without allocating. Arguments are already checked. */
final class Queries {
    private final Plan plan;
    private final Tiles tiles;
    private final Band[] bands;
    private final Discs fixed;
    private final double[] cores;
    /** A long search goes in steps of this length, so that it makes no tiles beyond what it finds. */
    private final double step;

    Queries(Tiles tiles) {
        this.tiles = tiles;
        plan = tiles.plan;
        Scatter scatter = plan.scatter;
        bands = plan.bands.toArray(Band[]::new);
        fixed = scatter.fixed.discs;
        cores = scatter.kinds().stream().mapToDouble(DiscKind::core).toArray();
        step = plan.bands.stream().mapToDouble(Band::reach).min().orElse(Double.MAX_VALUE);
    }

    /** Adds the placed discs whose centres lie in a half-open box or, with {@code touching}, that overlap it. */
    void collect(double minX, double minY, double maxX, double maxY, boolean touching, Discs dest) {
        for (Band band : bands) {
            Lattice lattice = band.lattice();
            double margin = band.extent();
            for (long row = lattice.row(minY - margin); row <= lattice.row(maxY + margin); row++) {
                for (long column = lattice.column(minX - margin); column <= lattice.column(maxX + margin); column++) {
                    collect(tiles.get(band, column, row).discs, minX, minY, maxX, maxY, touching, dest);
                }
            }
        }
    }

    static void collect(Discs from, double minX, double minY, double maxX, double maxY, boolean touching, Discs dest) {
        double[] circles = from.circles;
        for (int i = 0; i < from.size(); i++) {
            double x = circles[Discs.STRIDE * i];
            double y = circles[Discs.STRIDE * i + 1];
            boolean found = x >= minX && x < maxX && y >= minY && y < maxY;
            if (touching && !found) {
                double dx = Math.max(0, Math.max(minX - x, x - maxX));
                double dy = Math.max(0, Math.max(minY - y, y - maxY));
                found = dx * dx + dy * dy < from.radius(i) * from.radius(i);
            }
            if (found) {
                dest.add(from, i);
            }
        }
    }

    /** Whether any disc at home in a box found no room at its own size. */
    boolean anyMissed(Box box) {
        for (Band band : bands) {
            Lattice lattice = band.lattice();
            for (long row = lattice.row(box.minY()); row <= lattice.row(box.maxY()); row++) {
                for (long column = lattice.column(box.minX()); column <= lattice.column(box.maxX()); column++) {
                    Discs missed = tiles.get(band, column, row).missed;
                    for (int i = 0; i < missed.size(); i++) {
                        if (box.holds(missed.x(i), missed.y(i))) {
                            return true;
                        }
                    }
                }
            }
        }
        return false;
    }

    boolean touchesCore(double x, double y, double radius) {
        for (Band band : bands) {
            Lattice lattice = band.lattice();
            double margin = band.extent() + radius;
            for (long row = lattice.row(y - margin); row <= lattice.row(y + margin); row++) {
                for (long column = lattice.column(x - margin); column <= lattice.column(x + margin); column++) {
                    if (touchesCore(tiles.get(band, column, row).discs, x, y, radius)) {
                        return true;
                    }
                }
            }
        }
        return touchesCore(fixed, x, y, radius);
    }

    private boolean touchesCore(Discs discs, double x, double y, double radius) {
        double[] circles = discs.circles;
        for (int i = 0; i < discs.size(); i++) {
            double dx = circles[Discs.STRIDE * i] - x;
            double dy = circles[Discs.STRIDE * i + 1] - y;
            double core = circles[Discs.STRIDE * i + 2] * cores[discs.kinds[i]];
            if (dx * dx + dy * dy < (core + radius) * (core + radius) && core > 0) {
                return true;
            }
        }
        return false;
    }

    boolean nearest(double x, double y, double range, DiscHit dest) {
        double limit = Math.nextUp(range);
        double best = nearest(fixed, x, y, limit, dest);
        double last = Math.min(range, plan.ground.bounds.farthestFrom(x, y));
        for (double searched = Math.min(step, last); ; searched = Math.min(2 * searched, last)) {
            plan.checkWork(2 * searched, 2 * searched);
            for (Band band : bands) {
                Lattice lattice = band.lattice();
                double margin = band.extent() + Math.max(0, Math.min(searched, best));
                for (long row = lattice.row(y - margin); row <= lattice.row(y + margin); row++) {
                    for (long column = lattice.column(x - margin); column <= lattice.column(x + margin); column++) {
                        best = nearest(tiles.get(band, column, row).discs, x, y, best, dest);
                    }
                }
            }
            if (best <= searched || searched == last || bands.length == 0) {
                return best < limit;
            }
        }
    }

    private static double nearest(Discs discs, double x, double y, double limit, DiscHit dest) {
        double best = limit;
        for (int i = 0; i < discs.size(); i++) {
            double dx = x - discs.x(i);
            double dy = y - discs.y(i);
            double distance = Math.sqrt(dx * dx + dy * dy) - discs.radius(i);
            if (distance < best) {
                best = distance;
                dest.set(discs, i, distance, dx, dy);
            }
        }
        return best;
    }

    /** Moves a circle {@code length} along a unit vector. */
    boolean sweep(double x, double y, double radius, double alongX, double alongY, double length, DiscHit dest) {
        double limit = Math.nextUp(length);
        double best = sweep(fixed, x, y, radius, alongX, alongY, limit, dest);
        double last = plan.ground.bounds.farthestFrom(x, y) + radius;
        double first = Math.max(0, plan.ground.bounds.distanceFrom(x, y) - radius);
        for (double from = first; from < best && from < last; from += step) {
            plan.checkWork(from, 2 * radius);
            double half = Math.min(step, length - from) / 2;
            double middleX = x + alongX * (from + half);
            double middleY = y + alongY * (from + half);
            for (Band band : bands) {
                Lattice lattice = band.lattice();
                double margin = band.extent() + radius + half;
                long lastColumn = lattice.column(middleX + margin);
                for (long row = lattice.row(middleY - margin); row <= lattice.row(middleY + margin); row++) {
                    for (long column = lattice.column(middleX - margin); column <= lastColumn; column++) {
                        best = sweep(tiles.get(band, column, row).discs, x, y, radius, alongX, alongY, best, dest);
                    }
                }
            }
        }
        return best < limit;
    }

    private double sweep(
            Discs discs, double x, double y, double radius, double alongX, double alongY, double limit, DiscHit dest) {
        double best = limit;
        for (int i = 0; i < discs.size(); i++) {
            double dx = discs.x(i) - x;
            double dy = discs.y(i) - y;
            double core = discs.radius(i) * cores[discs.kind(i)];
            double apart = core + radius;
            double aside = dx * alongY - dy * alongX;
            double ahead = dx * alongX + dy * alongY;
            // A circle that slides along a core's edge must not catch on it through rounding.
            if (Math.abs(aside) < apart && core > 0 && ahead > 1e-6 * apart) {
                double distance = Math.max(0, ahead - Math.sqrt(apart * apart - aside * aside));
                if (distance < best) {
                    best = distance;
                    dest.set(discs, i, distance, alongX * distance - dx, alongY * distance - dy);
                }
            }
        }
        return best;
    }
}
