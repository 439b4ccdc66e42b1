package dev.karakuri.collision.internal.world;

import dev.karakuri.collision.internal.broadphase.AabbTable;
import dev.karakuri.collision.internal.broadphase.BodyTable;
import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.narrowphase.Impact;
import dev.karakuri.collision.internal.narrowphase.MaskBoxTest;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.narrowphase.ShapeCast;
import dev.karakuri.collision.internal.narrowphase.Workspace;
import dev.karakuri.collision.internal.tiles.PlacedTiles;
import dev.karakuri.collision.internal.tiles.TileCursor;

/** The exact tests of a world's bodies, which the broad phase has found near each other. */
final class BodyNarrowPhase {
    /**
     * A mask holds the edges on which its first pixels lie, so two tiles that are flipped differently may both leave out
     * the edge between them. Points on such an edge are moved off it by this share of a cell.
     */
    private static final double OFF_THE_SEAM = 0x1p-24;

    private final BodyTable bodies;
    private final BodyShapes shapes;
    private final AabbTable boxes;

    // A ray or a sweep sees a box as one solid pixel of the box's size.
    private final PlacedMask movingBox = PlacedMask.solidPixel();
    private final PlacedMask stillBox = PlacedMask.solidPixel();

    private final Workspace workspace = new Workspace(movingBox);
    private final TileCursor cursor = new TileCursor();
    private final Aabb area = new Aabb();
    private final Impact trial = new Impact();

    BodyNarrowPhase(BodyTable bodies, BodyShapes shapes) {
        this.bodies = bodies;
        this.shapes = shapes;
        this.boxes = bodies.boxes;
    }

    /** Takes two bodies whose boxes overlap. Two tile maps never touch. */
    boolean touch(int first, int second) {
        return (bodies.isBox(first) && bodies.isBox(second)) || shapesTouch(first, second);
    }

    /** Takes a body whose box overlaps this one. */
    boolean overlaps(int slot, Aabb box) {
        PlacedTiles map = shapes.tiles(slot);
        if (map == null) {
            PlacedMask placement = shapes.placement(slot);
            return placement == null || MaskBoxTest.overlaps(placement, box.minX, box.minY, box.maxX, box.maxY);
        }
        cursor.start(map, box, 0, 0);
        while (cursor.next(map, 1)) {
            if (MaskBoxTest.overlaps(cursor.shape, box.minX, box.minY, box.maxX, box.maxY)) {
                return true;
            }
        }
        return false;
    }

    boolean contains(int slot, double x, double y) {
        PlacedTiles map = shapes.tiles(slot);
        if (map == null) {
            PlacedMask placement = shapes.placement(slot);
            return placement != null
                    ? placement.contains(x, y)
                    : x >= boxes.minX(slot) && x < boxes.maxX(slot) && y >= boxes.minY(slot) && y < boxes.maxY(slot);
        }
        cursor.start(map, area.setEdges(x, y, x, y), 0, 0);
        while (cursor.next(map, 1)) {
            if (cursor.shape.contains(
                    x + OFF_THE_SEAM * map.table.cellWidth, y + OFF_THE_SEAM * map.table.cellHeight)) {
                return true;
            }
        }
        return false;
    }

    boolean raycast(int slot, double x, double y, double moveX, double moveY, Impact dest) {
        PlacedTiles map = shapes.tiles(slot);
        if (map == null) {
            return workspace.ray.cast(shapes.placementOr(slot, stillBox), x, y, moveX, moveY, dest);
        }
        double fromX = moveX == 0 ? x + OFF_THE_SEAM * map.table.cellWidth : x;
        double fromY = moveY == 0 ? y + OFF_THE_SEAM * map.table.cellHeight : y;
        dest.miss();
        cursor.start(map, area.setEdges(x, y, x, y), moveX, moveY);
        while (cursor.next(map, dest.fraction)) {
            if (workspace.ray.cast(cursor.shape, fromX, fromY, moveX, moveY, trial)
                    && (dest.column < 0 || trial.fraction < dest.fraction)) {
                keepTile(dest);
                dest.x = moveX == 0 ? x : dest.x;
                dest.y = moveY == 0 ? y : dest.y;
            }
        }
        return dest.column >= 0;
    }

    /** The moving body is no tile map. */
    boolean sweep(int moving, double moveX, double moveY, int still, Impact dest) {
        ShapeCast cast = workspace.sweep;
        PlacedMask shape = shapes.placementOr(moving, movingBox);
        PlacedTiles map = shapes.tiles(still);
        if (map == null) {
            return cast.sweep(shape, moveX, moveY, shapes.placementOr(still, stillBox), dest);
        }
        dest.miss();
        double first = 1;
        cursor.start(map, boxes.get(moving, area), moveX, moveY);
        while (cursor.next(map, first)) {
            if (cast.sweep(shape, moveX, moveY, cursor.shape, trial) && cast.entry() < first) {
                first = cast.entry();
                keepTile(dest);
            }
        }
        return dest.column >= 0;
    }

    private void keepTile(Impact dest) {
        dest.set(trial);
        dest.column = cursor.column;
        dest.row = cursor.row;
    }

    private boolean shapesTouch(int first, int second) {
        if (bodies.isBox(first) || bodies.isBox(second)) {
            boolean firstIsBox = bodies.isBox(first);
            return overlaps(firstIsBox ? second : first, boxes.get(firstIsBox ? first : second, area));
        }
        PlacedMask a = shapes.placement(first);
        PlacedMask b = shapes.placement(second);
        if (a != null && b != null) {
            return workspace.overlay.set(a, b, 0, 0).overlaps();
        }
        PlacedMask mask = a != null ? a : b;
        PlacedTiles map = shapes.tiles(a != null ? second : first);
        if (mask == null || map == null) {
            return false;
        }
        cursor.start(map, mask.bounds(area), 0, 0);
        while (cursor.next(map, 1)) {
            if (workspace.overlay.set(mask, cursor.shape, 0, 0).overlaps()) {
                return true;
            }
        }
        return false;
    }
}
