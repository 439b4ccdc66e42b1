package dev.karakuri.scatter.internal.place;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.plan.FixedDiscs;
import java.util.Arrays;

/** The discs around one tile, in a grid. Each is listed in every cell where it could matter, so a test reads one. */
final class NeighbourGrid {
    static final int NONE = -1;

    private static final double SAFETY = FixedDiscs.SAFETY;
    private static final int STRIDE = 4;
    private static final int MOST_CELLS = 256;
    /** A cell has room for this power of two, and then for each next one. */
    private static final int FIRST_SLOTS = 16;

    private static final double KEYS_PER_CELL = 1 << 24;
    private static final int SLOT_BITS = 255;

    /** How far the disc that {@link #closest} found is from touching; negative if it overlaps. */
    double clearance;

    /** x, y, radius and gap of each; a disc is named by the index of its x. */
    private double[] discs = new double[STRIDE * 256];
    /** Each cell's discs, from the first that was added. A cell that outgrows its place moves to the end. */
    private int[] listed = new int[0];

    private int[] starts = new int[0];
    private int[] counts = new int[0];
    private int listedEnd;
    private int[] sifted = new int[0];
    private int discEnd;
    private int columns;
    private int rows;
    private double minX;
    private double minY;
    private double maxX;
    private double maxY;
    private double cellsPerUnit;
    private double range;
    private double widestGap;
    private boolean gapless;

    /**
     * Empties the grid.
     *
     * @param box holds every point that will be asked about
     * @param range how far from such a point a disc's edge can matter, gaps aside
     * @param widestGap the largest that will be asked with
     */
    void reset(Box box, double cell, double range, double widestGap) {
        minX = box.minX();
        minY = box.minY();
        maxX = box.maxX();
        maxY = box.maxY();
        this.range = range + 4 * Math.ulp(box.farthest());
        this.widestGap = widestGap;
        gapless = widestGap == 0;
        cellsPerUnit = 1 / Math.max(cell, Math.max(box.width(), box.height()) / MOST_CELLS);
        columns = (int) (box.width() * cellsPerUnit) + 1;
        rows = (int) (box.height() * cellsPerUnit) + 1;
        if (counts.length < columns * rows) {
            counts = new int[columns * rows];
            starts = new int[counts.length];
            listed = new int[counts.length * FIRST_SLOTS];
        }
        listedEnd = columns * rows * FIRST_SLOTS;
        for (int i = 0; i < columns * rows; i++) {
            starts[i] = i * FIRST_SLOTS;
        }
        Arrays.fill(counts, 0, columns * rows, 0);
        discEnd = 0;
    }

    /**
     * Adds those that can matter. Most cannot, in no order that a branch could predict, so they are sifted first.
     *
     * @param extent the largest of their radii plus their gaps
     */
    void addAll(DiscArray others, double extent, double[] gaps) {
        double[] circles = others.circles;
        int size = others.size();
        if (sifted.length < size) {
            sifted = new int[2 * size];
        }
        double middleX = (minX + maxX) / 2;
        double middleY = (minY + maxY) / 2;
        double margin = (extent + range + widestGap) * SAFETY;
        double halfWidth = (maxX - minX) / 2 + margin;
        double halfHeight = (maxY - minY) / 2 + margin;
        int count = 0;
        for (int i = 0; i < size; i++) {
            long insideX = Double.doubleToRawLongBits(Math.abs(circles[DiscArray.STRIDE * i] - middleX) - halfWidth);
            long insideY =
                    Double.doubleToRawLongBits(Math.abs(circles[DiscArray.STRIDE * i + 1] - middleY) - halfHeight);
            sifted[count] = i;
            count += (int) ((insideX & insideY) >>> 63);
        }
        for (int i = 0; i < count; i++) {
            int at = DiscArray.STRIDE * sifted[i];
            add(circles[at], circles[at + 1], circles[at + 2], gaps[others.kinds[sifted[i]]]);
        }
    }

    void add(double x, double y, double radius, double gap) {
        double span = (radius + range + larger(gap, widestGap)) * SAFETY;
        int firstColumn = Math.max(0, (int) ((x - span - minX) * cellsPerUnit));
        int lastColumn = Math.min(columns - 1, (int) ((x + span - minX) * cellsPerUnit));
        int firstRow = Math.max(0, (int) ((y - span - minY) * cellsPerUnit));
        int lastRow = Math.min(rows - 1, (int) ((y + span - minY) * cellsPerUnit));
        if (firstColumn > lastColumn || firstRow > lastRow) {
            return;
        }
        if (discEnd == discs.length) {
            discs = Arrays.copyOf(discs, 2 * discEnd);
        }
        int disc = discEnd;
        discs[disc] = x;
        discs[disc + 1] = y;
        discs[disc + 2] = radius;
        discs[disc + 3] = gap;
        discEnd += STRIDE;
        gapless &= gap == 0;
        for (int row = firstRow; row <= lastRow; row++) {
            int last = row * columns + lastColumn;
            // Most discs span two or three cells, and no branch could predict which.
            for (int cell = row * columns + firstColumn; cell <= last; cell += 3) {
                list(disc, cell, 1);
                list(disc, Math.min(cell + 1, last), (cell - last) >>> 31);
                list(disc, Math.min(cell + 2, last), (cell + 1 - last) >>> 31);
            }
        }
    }

    /** Lists a disc in a cell once, or not at all. */
    private void list(int disc, int cell, int times) {
        int count = counts[cell];
        if (count >= FIRST_SLOTS && (count & (count - 1)) == 0) {
            if (times == 0) {
                return;
            }
            moveToTheEnd(cell);
        }
        listed[starts[cell] + count] = disc;
        counts[cell] = count + times;
    }

    private void moveToTheEnd(int cell) {
        int end = listedEnd + 2 * counts[cell];
        if (end > listed.length) {
            listed = Arrays.copyOf(listed, end + end / 2);
        }
        System.arraycopy(listed, starts[cell], listed, listedEnd, counts[cell]);
        starts[cell] = listedEnd;
        listedEnd = end;
    }

    /** The one test that decides whether a disc may be placed; it sees the very coordinates that are returned. */
    boolean isFree(int cell, double x, double y, double radius, double gap) {
        long signs = 0;
        for (int first = starts[cell], slot = first + counts[cell] - 1; slot >= first; slot--) {
            int disc = listed[slot];
            double dx = discs[disc] - x;
            double dy = discs[disc + 1] - y;
            double apart = apart(disc, radius, gap);
            signs |= Double.doubleToRawLongBits(dx * dx + dy * dy - apart * apart);
        }
        return signs >= 0;
    }

    /** Whether a disc overlaps one, with no gap and no allowance for rounding. */
    boolean touches(double x, double y, double radius) {
        int cell = cell(x, y);
        for (int first = starts[cell], slot = first + counts[cell] - 1; slot >= first; slot--) {
            int disc = listed[slot];
            double dx = discs[disc] - x;
            double dy = discs[disc + 1] - y;
            double apart = discs[disc + 2] + radius;
            if (dx * dx + dy * dy < apart * apart) {
                return true;
            }
        }
        return false;
    }

    /**
     * The disc, other than {@code skipped}, with the least clearance if that is under {@code limit}. No branch could
     * predict which that is, so each gets a key of its rounded clearance and its slot, and the least key wins.
     */
    int closest(int cell, double x, double y, double radius, double gap, int skipped, double limit) {
        int first = starts[cell];
        int count = counts[cell];
        double keysPerUnit = KEYS_PER_CELL * cellsPerUnit;
        int best = Integer.MAX_VALUE;
        int second = Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            int disc = listed[first + i];
            int ifSkipped = (((disc ^ skipped) & Integer.MAX_VALUE) - 1) >> 31;
            int key = ((int) (room(disc, x, y, radius, gap) * keysPerUnit) & ~SLOT_BITS) | i;
            key = Math.max(key, ifSkipped ^ Integer.MIN_VALUE);
            second = Math.min(second, Math.max(best, key));
            best = Math.min(best, key);
        }
        boolean sure = count <= SLOT_BITS && (best | SLOT_BITS) != (second | SLOT_BITS);
        if (!sure) {
            return closestOf(first, count, x, y, radius, gap, skipped, limit);
        }
        int disc = listed[first + (best & SLOT_BITS)];
        double room = room(disc, x, y, radius, gap);
        clearance = room < limit ? room : limit;
        return room < limit ? disc : NONE;
    }

    /** The same with no rounding. Of two that are equally close, the one that was added later wins. */
    private int closestOf(
            int first, int count, double x, double y, double radius, double gap, int skipped, double limit) {
        int closest = NONE;
        clearance = limit;
        for (int slot = first + count - 1; slot >= first; slot--) {
            double room = room(listed[slot], x, y, radius, gap);
            if (room < clearance && listed[slot] != skipped) {
                clearance = room;
                closest = listed[slot];
            }
        }
        return closest;
    }

    private double room(int disc, double x, double y, double radius, double gap) {
        double dx = discs[disc] - x;
        double dy = discs[disc + 1] - y;
        return Math.sqrt(dx * dx + dy * dy) - apart(disc, radius, gap);
    }

    double x(int disc) {
        return discs[disc];
    }

    double y(int disc) {
        return discs[disc + 1];
    }

    /** The least distance between the centres of this disc and a new one. */
    double apart(int disc, double radius, double gap) {
        double edges = discs[disc + 2] + radius;
        return (gapless ? edges : edges + larger(gap, discs[disc + 3])) * SAFETY;
    }

    int cell(double x, double y) {
        int row = (int) ((y - minY) * cellsPerUnit);
        int column = (int) ((x - minX) * cellsPerUnit);
        return row * columns + column;
    }

    /** Cheaper than {@code Math.max}, which has to mind NaN and the sign of zero. */
    private static double larger(double a, double b) {
        return a > b ? a : b;
    }
}
