package dev.karakuri.scatter.internal.query;

import dev.karakuri.scatter.internal.edit.EditLog;
import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Disc;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.math.RTree;
import dev.karakuri.scatter.internal.plan.SizeBand;
import dev.karakuri.scatter.internal.plan.TileGrid;
import dev.karakuri.scatter.internal.query.FieldView.Canopy;

/** Says whether the edits that set two views apart come near a box. In doubt, they do. */
public final class ChangeQuery {
    /** With more edits than this, or more removed discs to look for, reading the box again is as quick. */
    private static final int MOST_EDITS = 256;

    private static final int MOST_IDS = 16;

    private ChangeQuery() {}

    public static boolean mayDiffer(FieldView one, FieldView other, Box box) {
        Box covered = box.grown(one.plan.request.sizes().largest());
        return one.tiles != other.tiles
                || editsReach(one, other.edits, box, true)
                || canopiesReach(one, other, covered, true)
                || canopiesReach(other, one, covered, false);
    }

    /** With {@code shared}, also for the canopies that both have, which need asking only once. */
    private static boolean canopiesReach(FieldView one, FieldView other, Box box, boolean shared) {
        for (Canopy canopy : one.canopies) {
            FieldView match = null;
            for (Canopy theirs : other.canopies) {
                match = theirs.field().tiles == canopy.field().tiles ? theirs.field() : match;
            }
            boolean reach = match == null
                    ? !canopy.plantedOnly() || overlaps(canopy.field().edits.planted(), box)
                    : shared && editsReach(canopy.field(), match.edits, box, !canopy.plantedOnly());
            if (reach) {
                return true;
            }
        }
        return false;
    }

    /** Whether other edits would hide or show a disc that overlaps the box. */
    private static boolean editsReach(FieldView field, EditLog other, Box box, boolean placedToo) {
        EditLog.Difference difference = field.edits.differenceFrom(other, MOST_EDITS);
        if (difference == null || difference.ids().size() > MOST_IDS) {
            return true;
        }
        double largest = Math.max(
                Math.max(field.plan.request.sizes().largest(), field.plan.request.fixed().largest),
                Math.max(field.edits.largestRadius(), other.largestRadius()));
        Box near = box.grown(2.01 * largest + field.widestGap);
        for (Box place : difference.places()) {
            Box common = place.within(near);
            if (common.width() >= 0 && common.height() >= 0) {
                return true;
            }
        }
        for (long id : difference.ids()) {
            if (holds(field.plan.request.fixed().tree(), box, id)
                    || holds(field.edits.planted(), box, id)
                    || (placedToo && isPlaced(field, box, id))) {
                return true;
            }
        }
        return false;
    }

    private static boolean overlaps(RTree<Disc> node, Box box) {
        return node.overlaps(box.minX(), box.minY(), box.maxX(), box.maxY());
    }

    private static boolean holds(RTree<Disc> node, Box box, long id) {
        for (int i = 0; i < node.size(); i++) {
            if (overlaps(node.child(i), box) && holds(node.child(i), box, id)) {
                return true;
            }
        }
        Disc disc = node.item();
        return disc != null && disc.id() == id;
    }

    private static boolean isPlaced(FieldView field, Box box, long id) {
        for (SizeBand band : field.bands) {
            TileGrid grid = band.grid();
            Box wide = box.grown(band.extent());
            for (long row = grid.row(wide.minY()); row <= grid.row(wide.maxY()); row++) {
                for (long column = grid.column(wide.minX()); column <= grid.column(wide.maxX()); column++) {
                    DiscArray discs = field.tiles.get(band, column, row).discs;
                    for (int i = 0; i < discs.size(); i++) {
                        if (discs.id(i) == id) {
                            return box.distanceFrom(discs.x(i), discs.y(i)) <= discs.radius(i);
                        }
                    }
                }
            }
        }
        return false;
    }
}
