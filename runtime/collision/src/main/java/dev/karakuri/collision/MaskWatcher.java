package dev.karakuri.collision;

import dev.karakuri.collision.internal.digging.ChangedCells;

/**
 * Tells where a {@link MutableMask} has changed, so that a texture or a physics body can follow it at the cost of the
 * change. It holds nothing that needs closing, and belongs to the thread that edits the mask.
 */
public final class MaskWatcher {
    /** The side, in pixels, of the squares in which changes are told. They start at multiples of it. */
    public static final int CELL = ChangedCells.CELL;

    private final Mask mask;
    private final ChangedCells cells;
    private long seen;
    private int last = -1;

    MaskWatcher(Mask mask, ChangedCells cells) {
        this.mask = mask;
        this.cells = cells;
        seen = cells.now();
    }

    /**
     * Writes the next square, cut to the mask's size, that an edit has reached since it was last told. It allocates nothing.
     *
     * @return false, with {@code dest} as it was, once there is none
     */
    public boolean next(Box dest) {
        int cell = cells.after(seen, last);
        if (cell < 0) {
            return false;
        }
        last = cell;
        seen = cells.stamp(cell);
        int left = cell % cells.columns * CELL;
        int top = cell / cells.columns * CELL;
        dest.setEdges(left, top, Math.min(left + CELL, mask.width()), Math.min(top + CELL, mask.height()));
        return true;
    }
}
