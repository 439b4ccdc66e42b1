package dev.karakuri.collision.internal.broadphase;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.IntList;
import java.util.Arrays;

/**
 * Boxes of about one size, sorted by the cell that holds their least corner. A cell is as large as the largest box, so
 * a box can only meet those of the cells around it. Rows of cells wind around a table whose size follows the number of
 * boxes, so the world needs no bounds, and cells that are neighbours in a row are neighbours in memory.
 */
final class UniformGrid {
    /** Cells are this much larger than they need be, to cover rounding. */
    private static final double SLACK = 1.0001;

    private static final double MOST_CELLS_A_SIDE = 1 << 30;

    /** Rows that start this share of the table apart fill it most evenly: the golden section. */
    private static final double GOLDEN = 0.381966;

    private static final int BATCH = 256;
    private static final int OVERSHOOT = 6;

    /** Its class. */
    final int key;

    /** The grid that took its boxes in a merge, or itself. */
    private UniformGrid heir = this;

    // Every layer that one of its bodies is on, and every one that one of them meets.
    private int layers;
    private int filter;

    final Aabb extent = new Aabb();
    int count;
    double cellWidth;
    double cellHeight;

    // The least x and y and the greatest x and y of each entry, its slot and its place, in the order of the table.
    private double[] edges = new double[0];
    private int[] slots = new int[0];
    private int[] placeOf = new int[0];
    private long[] candidates = new long[0];

    /** Where the entries of each place in the table start. */
    private int[] starts = new int[0];

    private int places;
    private int rowStride;
    private double perWidth;
    private double perHeight;
    private int lastColumn;
    private int lastRow;

    UniformGrid(int key) {
        this.key = key;
        clear();
    }

    /** Building goes: clear, measure each box, perhaps merge, plan, tally each, allot, insert each, gather. */
    void clear() {
        heir = this;
        layers = 0;
        filter = 0;
        count = 0;
        cellWidth = 0;
        cellHeight = 0;
        extent.setEdges(Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);
    }

    /** Branches, not {@code Math.min}: they are almost never taken, and so cost less. */
    void measure(double minX, double minY, double maxX, double maxY) {
        count++;
        if (minX < extent.minX || minY < extent.minY || maxX > extent.maxX || maxY > extent.maxY) {
            extent.include(minX, minY, maxX, maxY);
        }
        if (maxX - minX > cellWidth || maxY - minY > cellHeight) {
            cellWidth = Math.max(cellWidth, maxX - minX);
            cellHeight = Math.max(cellHeight, maxY - minY);
        }
    }

    void addLayers(int layers, int filter) {
        this.layers |= layers;
        this.filter |= filter;
    }

    /** False if the layers keep every body of this grid from every one of another, which may be this one. */
    boolean mayMeet(UniformGrid other) {
        return (layers & other.filter) != 0 && (filter & other.layers) != 0;
    }

    double cellArea() {
        return cellWidth * cellHeight;
    }

    void mergeInto(UniformGrid other) {
        other.count += count;
        other.cellWidth = Math.max(other.cellWidth, cellWidth);
        other.cellHeight = Math.max(other.cellHeight, cellHeight);
        other.extent.include(extent.minX, extent.minY, extent.maxX, extent.maxY);
        other.addLayers(layers, filter);
        count = 0;
        heir = other;
    }

    /** The grid that holds the boxes which this one measured. */
    UniformGrid holder() {
        return heir == this ? this : heir.holder();
    }

    void plan() {
        cellWidth = Math.max(Math.max(cellWidth * SLACK, extent.width() / MOST_CELLS_A_SIDE), Double.MIN_NORMAL);
        cellHeight = Math.max(Math.max(cellHeight * SLACK, extent.height() / MOST_CELLS_A_SIDE), Double.MIN_NORMAL);
        perWidth = 1 / cellWidth;
        perHeight = 1 / cellHeight;
        lastColumn = column(extent.maxX);
        lastRow = row(extent.maxY);
        places = Math.max(32, Integer.highestOneBit(count) * 4);
        // The table must keep a cell's eight neighbours apart, or a pair would be found twice.
        int wide = lastColumn + 3;
        rowStride = (long) wide * (lastRow + 4) <= places ? wide : (int) (places * GOLDEN) | 1;
        if (starts.length <= places) {
            starts = new int[places + 1];
        }
        if (slots.length < count) {
            slots = new int[count + count / 2];
            edges = new double[4 * slots.length];
            placeOf = new int[slots.length];
            candidates = new long[BATCH + OVERSHOOT];
        }
        Arrays.fill(starts, 0, places + 1, 0);
    }

    /** Returns the box's place, for {@link #insert}. */
    int tally(double minX, double minY) {
        int place = place(minX, minY);
        starts[place]++;
        return place;
    }

    void allot() {
        int end = 0;
        for (int place = 0; place <= places; place++) {
            end += starts[place];
            starts[place] = end;
        }
    }

    void insert(int place, int slot) {
        slots[--starts[place]] = slot;
    }

    /** Copies the boxes in a pass of its own, since scattered reads overlap far better than scattered writes. */
    void gather(AabbTable boxes) {
        for (int entry = 0; entry < count; entry++) {
            boxes.copyEdges(slots[entry], edges, 4 * entry);
        }
        for (int entry = 0; entry < count; entry++) {
            placeOf[entry] = place(edges[4 * entry], edges[4 * entry + 1]);
        }
    }

    /**
     * Adds every pair of its own boxes that overlap. Each box has two short runs of neighbours, the rest of its row and
     * the row below, whose lengths no processor can predict. So the runs are first written out as a list of candidates,
     * by stores that overshoot in place of loops that branch, and the list is then tested without a branch.
     */
    void pairs(PairSink dest) {
        int filled = 0;
        for (int entry = 0; entry < count && !dest.isFull(); entry++) {
            int place = placeOf[entry];
            int below = (place + rowStride - 1) & (places - 1);
            filled = propose(entry, entry + 1, starts[Math.min(place + 2, places)], filled, dest);
            filled = propose(entry, starts[below], starts[Math.min(below + 3, places)], filled, dest);
            if (Math.max(place + 2, below + 3) > places) {
                filled = propose(entry, 0, starts[Math.max(place + 2, below + 3) - places], filled, dest);
            }
        }
        test(filled, dest);
    }

    /** Finds the boxes of another grid that overlap one of this grid's entries, and returns that entry's slot. */
    int ask(int entry, UniformGrid other, IntList dest) {
        dest.size = 0;
        other.query(edges[4 * entry], edges[4 * entry + 1], edges[4 * entry + 2], edges[4 * entry + 3], dest);
        return slots[entry];
    }

    /** About how many boxes are read to {@link #ask} about every entry. */
    double costOfAsking(UniformGrid other) {
        return count * other.costOfQuery(cellWidth * other.perWidth + 2, cellHeight * other.perHeight + 2);
    }

    /** Adds the slots of the boxes that overlap a box. */
    void query(double minX, double minY, double maxX, double maxY, IntList dest) {
        if (minX >= extent.maxX || maxX <= extent.minX || minY >= extent.maxY || maxY <= extent.minY) {
            return;
        }
        int firstColumn = Math.max(1, column(minX)) - 1;
        int firstRow = Math.max(1, row(minY)) - 1;
        int columns = Math.min(lastColumn, column(maxX)) - firstColumn + 1;
        int rows = Math.min(lastRow, row(maxY)) - firstRow + 1;
        if (costOfQuery(columns, rows) >= count) {
            collect(0, count, -1, minX, minY, maxX, maxY, dest);
            return;
        }
        for (int row = firstRow; row < firstRow + rows; row++) {
            int first = (row * rowStride + firstColumn) & (places - 1);
            collect(starts[first], starts[Math.min(first + columns, places)], row, minX, minY, maxX, maxY, dest);
            if (first + columns > places) {
                collect(0, starts[first + columns - places], row, minX, minY, maxX, maxY, dest);
            }
        }
    }

    private double costOfQuery(double columns, double rows) {
        return Math.min(count, rows * (4 + columns * 0.5));
    }

    /** Rows share places in the table, so a box counts only in its own row, or in any if that is -1. */
    private void collect(int from, int to, int row, double minX, double minY, double maxX, double maxY, IntList dest) {
        for (int entry = from; entry < to; entry++) {
            if (overlap(entry, minX, minY, maxX, maxY) != 0 && (row < 0 || row(edges[4 * entry + 1]) == row)) {
                dest.add(slots[entry]);
            }
        }
    }

    /** Appends a run of candidates for one entry to the first {@code filled}, and returns how many there now are. */
    private int propose(int entry, int from, int to, int filled, PairSink dest) {
        long candidate = (long) entry << 32 | from;
        int size = filled;
        int left = to - from;
        do {
            if (size > BATCH) {
                test(size, dest);
                size = 0;
            }
            for (int i = 0; i < OVERSHOOT; i++) {
                candidates[size + i] = candidate + i;
            }
            size += Math.min(left, OVERSHOOT);
            candidate += OVERSHOOT;
            left -= OVERSHOOT;
        } while (left > 0);
        return size;
    }

    private void test(int size, PairSink dest) {
        long[] batch = candidates;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long candidate = batch[i];
            int at = 4 * (int) (candidate >> 32);
            batch[kept] = candidate;
            kept += overlap((int) candidate, edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
        }
        for (int i = 0; i < kept; i++) {
            dest.add(slots[(int) (batch[i] >> 32)], slots[(int) batch[i]]);
        }
    }

    /** 1 if an entry overlaps a box, else 0, from the sign bits of four differences. No edge may be -0. */
    private int overlap(int entry, double minX, double minY, double maxX, double maxY) {
        long signs = Double.doubleToRawLongBits(minX - edges[4 * entry + 2])
                & Double.doubleToRawLongBits(minY - edges[4 * entry + 3])
                & Double.doubleToRawLongBits(edges[4 * entry] - maxX)
                & Double.doubleToRawLongBits(edges[4 * entry + 1] - maxY);
        return (int) (signs >>> 63);
    }

    private int place(double x, double y) {
        return (row(y) * rowStride + column(x)) & (places - 1);
    }

    private int column(double x) {
        return (int) ((x - extent.minX) * perWidth);
    }

    private int row(double y) {
        return (int) ((y - extent.minY) * perHeight);
    }
}
