package dev.karakuri.scatter.internal.surface;

import dev.karakuri.scatter.internal.math.SplitMix;
import dev.karakuri.scatter.internal.plan.FixedDiscs;

/**
 * Spheres, added from large to small, in a spatial hash. Each time that their size halves they get cells of half the
 * side, so a test looks at a few spheres on each level, whatever the range of sizes.
 */
final class SphereHash {
    private static final int STRIDE = 5;
    private static final int MOST_LEVELS = 96;

    /** x, y, z, radius and gap of each. */
    private final double[] spheres;
    /** One more than the index of the first sphere in each bucket, and of the one after each sphere. */
    private final int[] heads;

    private final int[] next;
    private final double[] cells = new double[MOST_LEVELS];
    private final double[] radii = new double[MOST_LEVELS];
    private final double[] gaps = new double[MOST_LEVELS];
    private int levels;
    private int count;

    /** The sphere that the last test met, and that a test near it will likely meet too. */
    private int lastMet;

    SphereHash(int capacity) {
        spheres = new double[STRIDE * capacity];
        heads = new int[4 * Integer.highestOneBit(capacity + 1)];
        next = new int[capacity];
    }

    void add(double[] centre, double radius, double gap) {
        double cell = 4 * radius + 2 * gap;
        if (levels == 0 || cell < cells[levels - 1] / 2) {
            cells[levels++] = cell;
        }
        int level = levels - 1;
        radii[level] = Math.max(radii[level], radius);
        gaps[level] = Math.max(gaps[level], gap);
        System.arraycopy(centre, 0, spheres, STRIDE * count, 3);
        spheres[STRIDE * count + 3] = radius;
        spheres[STRIDE * count + 4] = gap;
        int bucket = bucket(level, centre);
        next[count] = heads[bucket];
        heads[bucket] = ++count;
    }

    boolean isFree(double[] centre, double radius, double gap) {
        if (count > 0 && overlapsSphere(lastMet, centre, radius, gap)) {
            return false;
        }
        // Most tests fail, and mostly in their own cell.
        for (int level = 0; level < levels; level++) {
            if (overlaps(bucket(level, centre), centre, radius, gap)) {
                return false;
            }
        }
        for (int level = 0; level < levels; level++) {
            double reach = (radius + radii[level] + Math.max(gap, gaps[level])) * FixedDiscs.SAFETY;
            long lastX = cell(level, centre[0] + reach);
            long lastY = cell(level, centre[1] + reach);
            long lastZ = cell(level, centre[2] + reach);
            for (long x = cell(level, centre[0] - reach); x <= lastX; x++) {
                for (long y = cell(level, centre[1] - reach); y <= lastY; y++) {
                    for (long z = cell(level, centre[2] - reach); z <= lastZ; z++) {
                        if (overlaps(bucket(level, x, y, z), centre, radius, gap)) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    private boolean overlaps(int bucket, double[] centre, double radius, double gap) {
        for (int link = heads[bucket]; link != 0; link = next[link - 1]) {
            if (overlapsSphere(link - 1, centre, radius, gap)) {
                lastMet = link - 1;
                return true;
            }
        }
        return false;
    }

    private boolean overlapsSphere(int index, double[] centre, double radius, double gap) {
        int at = STRIDE * index;
        double dx = spheres[at] - centre[0];
        double dy = spheres[at + 1] - centre[1];
        double dz = spheres[at + 2] - centre[2];
        double apart = (spheres[at + 3] + radius + Math.max(gap, spheres[at + 4])) * FixedDiscs.SAFETY;
        return dx * dx + dy * dy + dz * dz < apart * apart;
    }

    /** Held short of overflow, so that a loop over cells ends. */
    private long cell(int level, double coordinate) {
        return Math.min(Long.MAX_VALUE - 1, (long) Math.floor(coordinate / cells[level]));
    }

    private int bucket(int level, double[] point) {
        return bucket(level, cell(level, point[0]), cell(level, point[1]), cell(level, point[2]));
    }

    private int bucket(int level, long x, long y, long z) {
        return (int) SplitMix.mix(((x * 1_000_003 + y) * 1_000_003 + z) * 97 + level) & (heads.length - 1);
    }
}
