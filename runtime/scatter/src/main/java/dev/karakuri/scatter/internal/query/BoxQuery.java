package dev.karakuri.scatter.internal.query;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Disc;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.math.RTree;
import dev.karakuri.scatter.internal.plan.SizeBand;
import dev.karakuri.scatter.internal.plan.TileGrid;

/** Finds the discs that {@link Disc#isIn} a box, without allocating. Arguments are already checked. */
public final class BoxQuery {
    private BoxQuery() {}

    public static void collect(
            FieldView field, double minX, double minY, double maxX, double maxY, boolean touching, DiscArray dest) {
        dest.clear();
        addPlaced(field, minX, minY, maxX, maxY, touching, dest);
        field.dropHidden(dest);
        addByHand(field, minX, minY, maxX, maxY, touching, dest);
    }

    /** Adds the tiles' discs, the hidden ones too. */
    static void addPlaced(
            FieldView field, double minX, double minY, double maxX, double maxY, boolean touching, DiscArray dest) {
        for (SizeBand band : field.bands) {
            TileGrid grid = band.grid();
            double margin = touching ? band.extent() : band.reach() + band.sizes().largest / 16;
            long lastColumn = grid.column(maxX + margin);
            for (long row = grid.row(minY - margin); row <= grid.row(maxY + margin); row++) {
                for (long column = grid.column(minX - margin); column <= lastColumn; column++) {
                    DiscArray discs = field.tiles.get(band, column, row).discs;
                    boolean inside = grid.left(column) - margin > minX
                            && grid.left(column + 1) + margin < maxX
                            && grid.top(row) - margin > minY
                            && grid.top(row + 1) + margin < maxY;
                    if (inside) {
                        dest.addAll(discs);
                    } else {
                        add(discs, minX, minY, maxX, maxY, touching, dest);
                    }
                }
            }
        }
    }

    private static void add(
            DiscArray from, double minX, double minY, double maxX, double maxY, boolean touching, DiscArray dest) {
        for (int i = 0; i < from.size(); i++) {
            if (Disc.isIn(from.x(i), from.y(i), from.radius(i), minX, minY, maxX, maxY, touching)) {
                dest.add(from.x(i), from.y(i), from.radius(i), from.kind(i), from.id(i));
            }
        }
    }

    /** Adds the fixed and the planted discs that are not hidden. */
    static void addByHand(
            FieldView field, double minX, double minY, double maxX, double maxY, boolean touching, DiscArray dest) {
        int kept = dest.size();
        field.plan.request.fixed().collect(minX, minY, maxX, maxY, touching, dest);
        for (int i = kept; i < dest.size(); i++) {
            if (!field.isEditedAway(dest, i)) {
                dest.move(i, kept++);
            }
        }
        dest.truncate(kept);
        addPlanted(field, field.edits.planted(), minX, minY, maxX, maxY, touching, dest);
    }

    private static void addPlanted(
            FieldView field,
            RTree<Disc> node,
            double minX,
            double minY,
            double maxX,
            double maxY,
            boolean touching,
            DiscArray dest) {
        Disc disc = node.item();
        if (disc != null
                && Disc.isIn(disc.x(), disc.y(), disc.radius(), minX, minY, maxX, maxY, touching)
                && !field.hides(disc)) {
            dest.add(disc);
        }
        for (int i = 0; i < node.size(); i++) {
            if (node.child(i).overlaps(minX, minY, maxX, maxY)) {
                addPlanted(field, node.child(i), minX, minY, maxX, maxY, touching, dest);
            }
        }
    }

    /** Whether any disc at home in a box found no room at its own size. */
    static boolean anyMissed(FieldView field, Box box) {
        for (SizeBand band : field.bands) {
            TileGrid grid = band.grid();
            for (long row = grid.row(box.minY()); row <= grid.row(box.maxY()); row++) {
                for (long column = grid.column(box.minX()); column <= grid.column(box.maxX()); column++) {
                    DiscArray missed = field.tiles.get(band, column, row).missed;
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
}
