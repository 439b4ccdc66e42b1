package dev.karakuri.scatter.internal.query;

import dev.karakuri.scatter.internal.math.Disc;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.math.RTree;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.plan.SizeBand;
import dev.karakuri.scatter.internal.plan.TileGrid;

/** Finds the first core that a moving circle meets. It holds the state of one search at a time, and allocates nothing. */
public final class SweepQuery {
    private final Hit hit;
    private double x;
    private double y;
    private double radius;
    private double alongX;
    private double alongY;
    private double best;

    public SweepQuery(Hit hit) {
        this.hit = hit;
    }

    /** Moves a circle {@code length} along a unit vector. */
    public boolean find(
            FieldView field, double x, double y, double radius, double alongX, double alongY, double length) {
        this.x = x;
        this.y = y;
        this.radius = radius;
        this.alongX = alongX;
        this.alongY = alongY;
        double limit = Math.nextUp(length);
        best = limit;
        Plan plan = field.plan;
        search(field, plan.request.fixed().tree());
        search(field, field.edits.planted());
        double last = plan.ground.bounds.farthestFrom(x, y) + radius;
        double first = Math.max(0, plan.ground.bounds.distanceFrom(x, y) - radius);
        for (double from = first; from < best && from < last; from += field.step) {
            plan.checkWork(from, 2 * radius);
            double half = Math.min(field.step, length - from) / 2;
            double middleX = x + alongX * (from + half);
            double middleY = y + alongY * (from + half);
            for (SizeBand band : field.bands) {
                TileGrid grid = band.grid();
                double margin = band.extent() + radius + half;
                long lastColumn = grid.column(middleX + margin);
                for (long row = grid.row(middleY - margin); row <= grid.row(middleY + margin); row++) {
                    for (long column = grid.column(middleX - margin); column <= lastColumn; column++) {
                        search(field, field.tiles.get(band, column, row).discs);
                    }
                }
            }
        }
        return best < limit;
    }

    private void search(FieldView field, DiscArray discs) {
        double[] cores = field.plan.cores;
        for (int i = 0; i < discs.size(); i++) {
            double distance = distanceTo(discs.x(i), discs.y(i), discs.radius(i) * cores[discs.kind(i)]);
            if (distance < best && !field.hides(discs, i)) {
                hit.set(discs, i);
                accept(distance);
            }
        }
    }

    private void search(FieldView field, RTree<Disc> node) {
        Disc disc = node.item();
        if (disc != null) {
            double distance = distanceTo(disc.x(), disc.y(), disc.radius() * field.plan.cores[disc.kind()]);
            if (distance < best && !field.hides(disc)) {
                hit.set(disc);
                accept(distance);
            }
        }
        for (int i = 0; i < node.size(); i++) {
            RTree<Disc> child = node.child(i);
            if (child.isNear(x + alongX * best / 2, y + alongY * best / 2, best * 0.51 + radius)
                    && child.isNearLine(x, y, alongX, alongY, radius)) {
                search(field, child);
            }
        }
    }

    /** How far the circle goes before it meets a core; infinite if it never does. */
    private double distanceTo(double centreX, double centreY, double core) {
        double dx = centreX - x;
        double dy = centreY - y;
        double apart = core + radius;
        double aside = dx * alongY - dy * alongX;
        double ahead = dx * alongX + dy * alongY;
        // A circle that slides along a core's edge must not catch on it through rounding.
        return Math.abs(aside) < apart && core > 0 && ahead > 1e-6 * apart
                ? Math.max(0, ahead - Math.sqrt(apart * apart - aside * aside))
                : Double.POSITIVE_INFINITY;
    }

    private void accept(double distance) {
        best = distance;
        hit.setContact(distance, alongX * distance - (hit.x - x), alongY * distance - (hit.y - y));
    }
}
