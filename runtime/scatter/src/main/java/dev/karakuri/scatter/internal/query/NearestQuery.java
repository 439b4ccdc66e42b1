package dev.karakuri.scatter.internal.query;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Disc;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.math.RTree;
import dev.karakuri.scatter.internal.plan.SizeBand;
import dev.karakuri.scatter.internal.plan.TileGrid;

/**
 * Finds the disc whose edge is nearest to a point, in ever wider circles. Blocks of tiles are halved, the nearer half
 * first, and a block that is too far or known to be empty is passed by, so open ground costs only its rim. It holds the
 * state of one search at a time, and allocates nothing.
 */
public final class NearestQuery {
    /** Asking whether a block is empty costs more than looking at this many tiles. */
    private static final int FEW_TILES = 4;
    /** An empty circle is worth remembering from this many steps wide. */
    private static final int LONG_SEARCH = 32;

    private final Hit hit;
    private double x;
    private double y;
    private double best;
    private double searched;
    /** The area of the tiles looked at in this circle, of all bands. */
    private double visited;

    public NearestQuery(Hit hit) {
        this.hit = hit;
    }

    public boolean find(FieldView field, double x, double y, double range) {
        this.x = x;
        this.y = y;
        double limit = Math.nextUp(range);
        best = limit;
        search(field, field.plan.request.fixed().tree());
        search(field, field.edits.planted());
        double last = Math.min(range, Math.min(3 * field.plan.farthest(), field.plan.ground.bounds.farthestFrom(x, y)));
        for (searched = Math.min(field.step, last); ; searched = Math.min(2 * searched, last)) {
            visited = 0;
            for (SizeBand band : field.bands) {
                TileGrid grid = band.grid();
                double margin = band.extent() + reach();
                search(
                        field,
                        band,
                        grid.column(x - margin),
                        grid.row(y - margin),
                        grid.column(x + margin),
                        grid.row(y + margin));
            }
            if (best <= searched || searched == last || field.bands.length == 0) {
                break;
            }
        }
        if (reach() > LONG_SEARCH * field.step) {
            field.empty.set(x, y, reach());
        }
        return best < limit;
    }

    private double reach() {
        return Math.max(0, Math.min(searched, best));
    }

    /** Searches the tiles from one column and row to another, both included. */
    private void search(FieldView field, SizeBand band, long left, long top, long right, long bottom) {
        TileGrid grid = band.grid();
        double margin = band.reach() + band.sizes().largest / 16;
        double minX = grid.left(left) - margin;
        double minY = grid.top(top) - margin;
        double maxX = grid.left(right + 1) + margin;
        double maxY = grid.top(bottom + 1) + margin;
        if (Box.distance(minX, minY, maxX, maxY, x, y) > reach() + band.sizes().largest) {
            return;
        }
        if (left == right && top == bottom) {
            visited += grid.width() * grid.height();
            if (!field.plan.bounded) {
                field.plan.checkCount(field.plan.densest() * visited / field.bands.length);
            }
            search(field, field.tiles.get(band, left, top).discs);
            return;
        }
        if ((right - left + 1.0) * (bottom - top + 1.0) > FEW_TILES
                && (field.empty.holds(minX, minY, maxX, maxY)
                        || field.edits.clears(minX, minY, maxX, maxY)
                        || field.plan.ground.isBarren(minX, minY, maxX, maxY))) {
            return;
        }
        boolean across = right - left >= bottom - top;
        long middle = across ? (left + right) >> 1 : (top + bottom) >> 1;
        boolean lowFirst = across ? x < grid.left(middle + 1) : y < grid.top(middle + 1);
        for (int half = 0; half < 2; half++) {
            if (lowFirst == (half == 0)) {
                search(field, band, left, top, across ? middle : right, across ? bottom : middle);
            } else {
                search(field, band, across ? middle + 1 : left, across ? top : middle + 1, right, bottom);
            }
        }
    }

    private void search(FieldView field, DiscArray discs) {
        for (int i = 0; i < discs.size(); i++) {
            double dx = x - discs.x(i);
            double dy = y - discs.y(i);
            double distance = Math.sqrt(dx * dx + dy * dy) - discs.radius(i);
            if (distance < best && !field.hides(discs, i)) {
                best = distance;
                hit.set(discs, i);
                hit.setContact(distance, dx, dy);
            }
        }
    }

    private void search(FieldView field, RTree<Disc> node) {
        Disc disc = node.item();
        if (disc != null) {
            double dx = x - disc.x();
            double dy = y - disc.y();
            double distance = Math.sqrt(dx * dx + dy * dy) - disc.radius();
            if (distance < best && !field.hides(disc)) {
                best = distance;
                hit.set(disc);
                hit.setContact(distance, dx, dy);
            }
        }
        int first = 0;
        for (int i = 1; i < node.size(); i++) {
            first = node.child(i).distanceFrom(x, y) < node.child(first).distanceFrom(x, y) ? i : first;
        }
        for (int i = 0; i < node.size(); i++) {
            RTree<Disc> child = node.child((first + i) % node.size());
            if (child.distanceFrom(x, y) <= Math.max(0, best)) {
                search(field, child);
            }
        }
    }
}
