package dev.karakuri.collision.internal.world;

import dev.karakuri.collision.internal.broadphase.AabbTable;
import dev.karakuri.collision.internal.broadphase.BodyTable;
import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.narrowphase.Impact;
import dev.karakuri.collision.internal.narrowphase.MaskBoxTest;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.narrowphase.Workspace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The shape of each body of a world, and the exact tests of those that the broad phase finds near each other. */
public final class BodyShapes {
    private final BodyTable bodies;
    private final AabbTable boxes;

    // A ray or a sweep sees a box as one solid pixel of the box's size.
    private final PlacedMask movingBox = PlacedMask.solidPixel();
    private final PlacedMask stillBox = PlacedMask.solidPixel();

    private final Workspace workspace = new Workspace(movingBox);

    private @Nullable PlacedMask[] placements = new PlacedMask[0];

    public BodyShapes(BodyTable bodies) {
        this.bodies = bodies;
        this.boxes = bodies.boxes;
    }

    /** Null for a box. */
    public @Nullable PlacedMask placement(int slot) {
        return bodies.isBox(slot) ? null : placements[slot];
    }

    /** Makes a body a copy of a placed mask, and returns the copy. */
    public PlacedMask place(int slot, PlacedMask source) {
        if (placements.length <= slot) {
            placements = Arrays.copyOf(placements, bodies.capacity());
        }
        PlacedMask own = placements[slot];
        if (own == null) {
            own = new PlacedMask(source.mask);
            placements[slot] = own;
        }
        bodies.setIsBox(slot, false);
        return own.set(source);
    }

    /** The slot lets go of its mask, and keeps its placement for later, so that adding a body need not allocate. */
    public void makeBox(int slot) {
        PlacedMask placement = placement(slot);
        if (placement != null) {
            placement.setMask(stillBox.mask);
        }
        bodies.setIsBox(slot, true);
    }

    /** Takes two bodies whose boxes overlap. */
    public boolean touch(int first, int second) {
        PlacedMask a = placement(first);
        PlacedMask b = placement(second);
        if (a != null && b != null) {
            return workspace.overlay.set(a, b, 0, 0).overlaps();
        }
        return a != null ? touchesBoxOf(a, second) : b == null || touchesBoxOf(b, first);
    }

    /** Takes a body whose box overlaps this one. */
    public boolean overlaps(int slot, Aabb box) {
        PlacedMask placement = placement(slot);
        return placement == null || MaskBoxTest.overlaps(placement, box.minX, box.minY, box.maxX, box.maxY);
    }

    public boolean contains(int slot, double x, double y) {
        PlacedMask placement = placement(slot);
        return placement != null
                ? placement.contains(x, y)
                : x >= boxes.minX(slot) && x < boxes.maxX(slot) && y >= boxes.minY(slot) && y < boxes.maxY(slot);
    }

    public boolean raycast(int slot, double x, double y, double moveX, double moveY, Impact dest) {
        return workspace.ray.cast(shape(slot, stillBox), x, y, moveX, moveY, dest);
    }

    public boolean sweep(int moving, double moveX, double moveY, int still, Impact dest) {
        return workspace.sweep.sweep(shape(moving, movingBox), moveX, moveY, shape(still, stillBox), dest);
    }

    private boolean touchesBoxOf(PlacedMask placement, int slot) {
        return MaskBoxTest.overlaps(placement, boxes.minX(slot), boxes.minY(slot), boxes.maxX(slot), boxes.maxY(slot));
    }

    private PlacedMask shape(int slot, PlacedMask spare) {
        PlacedMask placement = placement(slot);
        return placement != null
                ? placement
                : spare.stretchOver(boxes.minX(slot), boxes.minY(slot), boxes.maxX(slot), boxes.maxY(slot));
    }
}
