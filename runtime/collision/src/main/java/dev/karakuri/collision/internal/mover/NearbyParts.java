package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.IntList;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.tiles.PlacedTiles;
import dev.karakuri.collision.internal.tiles.TileCursor;
import dev.karakuri.collision.internal.world.WorldSearch;
import org.jspecify.annotations.Nullable;

/**
 * Walks over what a mover can run into along a path, part by part: a box, a mask or one tile. A move asks about many
 * short paths, so the bodies around them are looked up once and kept.
 */
final class NearbyParts {
    /** With more bodies than this in a region that is far too large, it is worth looking again. */
    private static final int MANY = 32;

    /** The slots of the bodies in the region. */
    final IntList slots = new IntList();

    /** Slots to pass over. */
    final IntList ignored = new IntList();

    /** The one slot to visit, ignored or not; or -1. */
    int only = -1;

    /** Whether to pass over the other movers, which will be asked to give way. */
    boolean passesMovers;

    // The current part. A cell is -1 unless it is a tile.
    int slot;
    PlacedMask shape;
    boolean isBox;
    boolean isOneWay;
    int column;
    int row;

    /** The bounding box of the current part's body. */
    final Aabb bounds = new Aabb();

    private final WorldSearch world;
    private final MoverTable movers;
    private final int solidLayers;
    private final PlacedMask box = PlacedMask.solidPixel();
    private final TileCursor cursor = new TileCursor();
    private final Aabb region = new Aabb();
    private final Aabb from = new Aabb();
    private final Aabb path = new Aabb();

    private int own;
    private double margin;
    private double moveX;
    private double moveY;
    private int visited;
    private @Nullable PlacedTiles map;

    NearbyParts(WorldSearch world, MoverTable movers, int solidLayers) {
        this.world = world;
        this.movers = movers;
        this.solidLayers = solidLayers;
        shape = box;
    }

    /** Forgets the bodies, which may have moved. They will be looked up this far around the next path. */
    void reset(int own, double margin) {
        this.own = own;
        this.margin = margin;
        region.setEdges(0, 0, -1, -1);
    }

    /** Looks up every body within the margin of a box. */
    void gather(Aabb area) {
        region.setEdges(area.minX - margin, area.minY - margin, area.maxX + margin, area.maxY + margin);
        slots.size = 0;
        world.broad.query(region, slots);
        int kept = 0;
        for (int i = 0; i < slots.size; i++) {
            int found = slots.items[i];
            if (found != own && world.bodies.mayMeet(own, found) && world.bodies.isOn(found, solidLayers)) {
                slots.items[kept++] = found;
            }
        }
        slots.size = kept;
        // Ties must not depend on how the broad phase happens to hold its bodies.
        slots.sort();
    }

    void start(Aabb area, double moveX, double moveY) {
        this.moveX = moveX;
        this.moveY = moveY;
        from.setEdges(area.minX, area.minY, area.maxX, area.maxY);
        path.setEdges(area.minX, area.minY, area.maxX, area.maxY)
                .include(area.minX + moveX, area.minY + moveY, area.maxX + moveX, area.maxY + moveY);
        boolean isInside = region.minX <= path.minX
                && region.minY <= path.minY
                && path.maxX <= region.maxX
                && path.maxY <= region.maxY;
        if (!isInside
                || (slots.size > MANY
                        && region.width() + region.height() > 4 * (path.width() + path.height() + 4 * margin))) {
            gather(path);
        }
        visited = 0;
        map = null;
    }

    /**
     * Goes to the next part, and returns whether there is one.
     *
     * @param limit the share of the move after which nothing matters
     */
    boolean next(double limit) {
        while (map == null || !cursor.next(map, limit)) {
            if (!nextBody()) {
                return false;
            }
            isBox = world.bodies.isBox(slot);
            map = world.shapes.tiles(slot);
            if (map == null) {
                return setPart(world.shapes.placementOr(slot, box), false, -1, -1);
            }
            cursor.start(map, from, moveX, moveY);
        }
        return setPart(cursor.shape, map.table.isOneWay(cursor.tile), cursor.column, cursor.row);
    }

    private boolean setPart(PlacedMask part, boolean isOneWayTile, int partColumn, int partRow) {
        shape = part;
        isOneWay = isOneWayTile || world.bodies.isOneWay(slot);
        column = partColumn;
        row = partRow;
        return true;
    }

    private boolean isPassedOver() {
        return ignored.contains(slot) || (passesMovers && movers.idle(slot) != null);
    }

    private boolean nextBody() {
        while (visited < slots.size) {
            slot = slots.items[visited++];
            if (world.bodies.boxes.get(slot, bounds).overlaps(path) && (only < 0 ? !isPassedOver() : slot == only)) {
                return true;
            }
        }
        return false;
    }
}
