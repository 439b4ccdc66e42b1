package dev.karakuri.collision.internal.digging;

/**
 * The square cells of a mask, listed in the order in which they last changed. Any number of readers can follow the list
 * at their own pace, each at a cost of what changed since, and it keeps no reference to them.
 */
public final class ChangedCells {
    public static final int CELL = 64;

    private static final int NONE = -1;

    public final int columns;

    // By cell: when it last changed, or 0; and its neighbours in the list.
    private final long[] stamps;
    private final int[] older;
    private final int[] newer;

    private int newest = NONE;
    private long clock;

    public ChangedCells(int width, int height) {
        columns = (width + CELL - 1) / CELL;
        stamps = new long[columns * ((height + CELL - 1) / CELL)];
        older = new int[stamps.length];
        newer = new int[stamps.length];
    }

    /** Takes a rectangle of pixels that is not empty. */
    public void mark(int x0, int y0, int x1, int y1) {
        for (int row = y0 / CELL; row * CELL < y1; row++) {
            for (int column = x0 / CELL; column * CELL < x1; column++) {
                moveToEnd(row * columns + column);
            }
        }
    }

    public long now() {
        return clock;
    }

    public long stamp(int cell) {
        return stamps[cell];
    }

    /**
     * The cell that changed first after a time, or -1.
     *
     * @param last the cell that had that time as its stamp, or -1
     */
    public int after(long time, int last) {
        if (last != NONE && stamps[last] == time) {
            return newer[last];
        }
        int first = NONE;
        for (int cell = newest; cell != NONE && stamps[cell] > time; cell = older[cell]) {
            first = cell;
        }
        return first;
    }

    private void moveToEnd(int cell) {
        if (cell != newest) {
            if (stamps[cell] != 0) {
                older[newer[cell]] = older[cell];
                if (older[cell] != NONE) {
                    newer[older[cell]] = newer[cell];
                }
            }
            if (newest != NONE) {
                newer[newest] = cell;
            }
            older[cell] = newest;
            newer[cell] = NONE;
            newest = cell;
        }
        stamps[cell] = ++clock;
    }
}
