package dev.karakuri.collision.internal.world;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.broadphase.AabbTable;
import dev.karakuri.collision.internal.broadphase.BodyTable;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.tiles.PlacedTiles;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The shape of each body of a world: its bounding box, a placed mask, or a tile map. */
public final class BodyShapes {
    private final BodyTable bodies;
    private final PackedMask nothing = new PackedMask(new BitPlane(0, 0), false);

    private @Nullable PlacedMask[] placements = new PlacedMask[0];
    private @Nullable PlacedTiles[] maps = new PlacedTiles[0];

    BodyShapes(BodyTable bodies) {
        this.bodies = bodies;
    }

    /** Null unless the body is a mask. */
    public @Nullable PlacedMask placement(int slot) {
        return bodies.isBox(slot) || maps[slot] != null ? null : placements[slot];
    }

    /** Null unless the body is a tile map. */
    public @Nullable PlacedTiles tiles(int slot) {
        return bodies.isBox(slot) ? null : maps[slot];
    }

    /** The placement of a mask, or else a {@linkplain PlacedMask#solidPixel solid pixel} stretched over the body's box. */
    public PlacedMask placementOr(int slot, PlacedMask pixel) {
        PlacedMask placement = placement(slot);
        AabbTable boxes = bodies.boxes;
        return placement != null
                ? placement
                : pixel.stretchOver(boxes.minX(slot), boxes.minY(slot), boxes.maxX(slot), boxes.maxY(slot));
    }

    /** With {@link #y}, a mask's pivot, or the least corner of a box or of a map's cells. */
    public double x(int slot) {
        PlacedMask placement = placement(slot);
        PlacedTiles map = tiles(slot);
        return placement != null ? placement.x : map != null ? map.x : bodies.boxes.minX(slot);
    }

    public double y(int slot) {
        PlacedMask placement = placement(slot);
        PlacedTiles map = tiles(slot);
        return placement != null ? placement.y : map != null ? map.y : bodies.boxes.minY(slot);
    }

    /** Makes a body a copy of a placed mask, and returns the copy. */
    public PlacedMask makeMask(int slot, PlacedMask source) {
        makeShaped(slot);
        maps[slot] = null;
        PlacedMask own = placements[slot];
        if (own == null) {
            own = new PlacedMask(source.mask);
            placements[slot] = own;
        }
        return own.set(source);
    }

    public void makeTiles(int slot, PlacedTiles map) {
        makeShaped(slot);
        maps[slot] = map;
    }

    /** The slot lets go of its mask, and keeps its placement for later, so that adding a body need not allocate. */
    public void makeBox(int slot) {
        PlacedMask placement = placement(slot);
        if (placement != null) {
            placement.setMask(nothing);
        } else if (!bodies.isBox(slot)) {
            maps[slot] = null;
        }
        bodies.setIsBox(slot, true);
    }

    private void makeShaped(int slot) {
        if (placements.length <= slot) {
            placements = Arrays.copyOf(placements, bodies.capacity());
            maps = Arrays.copyOf(maps, bodies.capacity());
        }
        bodies.setIsBox(slot, false);
    }
}
