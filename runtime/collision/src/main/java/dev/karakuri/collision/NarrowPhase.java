package dev.karakuri.collision;

/** The exact tests of a world's bodies, whose boxes the grids have found near each other. */
final class NarrowPhase {
    private final Bodies bodies;
    private final Boxes boxes;

    // A ray or a sweep sees a box as one solid pixel of the box's size.
    private final Placement movingBox = Placement.of(Mask.rectangle(1, 1));
    private final Placement stillBox = Placement.of(movingBox.mask());

    private final Workspace workspace = new Workspace(movingBox);

    NarrowPhase(Bodies bodies) {
        this.bodies = bodies;
        this.boxes = bodies.boxes;
    }

    /** Takes two bodies whose boxes overlap. */
    boolean touch(int first, int second) {
        Placement a = bodies.placement(first);
        Placement b = bodies.placement(second);
        if (a != null && b != null) {
            return workspace.overlay.set(a, b, 0, 0).overlaps();
        }
        return a != null ? touchesBoxOf(a, second) : b == null || touchesBoxOf(b, first);
    }

    /** Takes a body whose box overlaps this one. */
    boolean overlaps(int slot, Box box) {
        Placement placement = bodies.placement(slot);
        return placement == null || placement.overlapsBox(box);
    }

    boolean contains(int slot, double x, double y) {
        Placement placement = bodies.placement(slot);
        return placement != null
                ? placement.contains(x, y)
                : x >= boxes.minX(slot) && x < boxes.maxX(slot) && y >= boxes.minY(slot) && y < boxes.maxY(slot);
    }

    boolean raycast(int slot, double x, double y, double moveX, double moveY, Hit dest) {
        return workspace.ray.cast(shape(slot, stillBox), x, y, moveX, moveY, dest);
    }

    boolean sweep(int moving, double moveX, double moveY, int still, Hit dest) {
        return workspace.sweep.sweep(shape(moving, movingBox), moveX, moveY, shape(still, stillBox), dest);
    }

    private boolean touchesBoxOf(Placement placement, int slot) {
        return Upright.overlaps(placement, boxes.minX(slot), boxes.minY(slot), boxes.maxX(slot), boxes.maxY(slot));
    }

    private Placement shape(int slot, Placement spare) {
        Placement placement = bodies.placement(slot);
        return placement != null
                ? placement
                : spare.stretchOver(boxes.minX(slot), boxes.minY(slot), boxes.maxX(slot), boxes.maxY(slot));
    }
}
