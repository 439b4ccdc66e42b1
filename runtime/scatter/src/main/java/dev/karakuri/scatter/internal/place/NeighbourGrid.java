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

    /** How far the disc that {@link #closest} found is from touching; negative if it overlaps. */
    double clearance;

    /** x, y, radius and gap of each; a disc is named by the index of its x. */
    private double[] discs = new double[STRIDE * 256];
    /** Pairs of a disc and the next link. Link 0 ends a list. */
    private int[] links = new int[4096];

    private int[] heads = new int[0];
    private int[] sifted = new int[0];
    private int discEnd;
    private int linkEnd;
    private int columns;
    private int rows;
    private double minX;
    private double minY;
    private double maxX;
    private double maxY;
    private double cellsPerUnit;
    private double range;
    private double widestGap;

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
        cellsPerUnit = 1 / Math.max(cell, Math.max(box.width(), box.height()) / MOST_CELLS);
        columns = (int) (box.width() * cellsPerUnit) + 1;
        rows = (int) (box.height() * cellsPerUnit) + 1;
        if (heads.length < columns * rows) {
            heads = new int[columns * rows];
        }
        Arrays.fill(heads, 0, columns * rows, 0);
        discEnd = 0;
        linkEnd = 2;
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
        int needed = linkEnd + 2 * (lastColumn - firstColumn + 1) * (lastRow - firstRow + 1);
        if (needed > links.length) {
            links = Arrays.copyOf(links, 2 * needed);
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
        int link = linkEnd;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int cell = row * columns + firstColumn; cell <= row * columns + lastColumn; cell++) {
                links[link] = disc;
                links[link + 1] = heads[cell];
                heads[cell] = link;
                link += 2;
            }
        }
        linkEnd = link;
    }

    /** The one test that decides whether a disc may be placed; it sees the very coordinates that are returned. */
    boolean isFree(double x, double y, double radius, double gap) {
        for (int link = head(x, y); link != 0; link = links[link + 1]) {
            int disc = links[link];
            double dx = discs[disc] - x;
            double dy = discs[disc + 1] - y;
            double apart = apart(disc, radius, gap);
            if (dx * dx + dy * dy < apart * apart) {
                return false;
            }
        }
        return true;
    }

    /** Whether a disc overlaps one, with no gap and no allowance for rounding. */
    boolean touches(double x, double y, double radius) {
        for (int link = head(x, y); link != 0; link = links[link + 1]) {
            int disc = links[link];
            double dx = discs[disc] - x;
            double dy = discs[disc + 1] - y;
            double apart = discs[disc + 2] + radius;
            if (dx * dx + dy * dy < apart * apart) {
                return true;
            }
        }
        return false;
    }

    /** The disc, other than {@code skipped}, with the least clearance if that is under {@code limit}. */
    int closest(double x, double y, double radius, double gap, int skipped, double limit) {
        int closest = NONE;
        double least = limit;
        for (int link = head(x, y); link != 0; link = links[link + 1]) {
            int disc = links[link];
            double dx = discs[disc] - x;
            double dy = discs[disc + 1] - y;
            double room = Math.sqrt(dx * dx + dy * dy) - apart(disc, radius, gap);
            if (room < least && disc != skipped) {
                least = room;
                closest = disc;
            }
        }
        clearance = least;
        return closest;
    }

    double x(int disc) {
        return discs[disc];
    }

    double y(int disc) {
        return discs[disc + 1];
    }

    /** The least distance between the centres of this disc and a new one. */
    double apart(int disc, double radius, double gap) {
        return (discs[disc + 2] + radius + larger(gap, discs[disc + 3])) * SAFETY;
    }

    private int head(double x, double y) {
        int row = (int) ((y - minY) * cellsPerUnit);
        int column = (int) ((x - minX) * cellsPerUnit);
        return heads[row * columns + column];
    }

    /** Cheaper than {@code Math.max}, which has to mind NaN and the sign of zero. */
    private static double larger(double a, double b) {
        return a > b ? a : b;
    }
}
