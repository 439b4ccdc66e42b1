package dev.karakuri.scatter.internal.plan;

import dev.karakuri.scatter.internal.math.Disc;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.math.RTree;
import dev.karakuri.scatter.internal.math.SplitMix;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The discs that a request places itself. Immutable. */
public final class FixedDiscs {
    /** Keeps discs apart by more than the rounding of anyone's distance formula. */
    public static final double SAFETY = 1 + 1e-12;

    public record Entry(double x, double y, double radius, int kind) {}

    private final RTree<Disc> tree;
    /** By x, which is the order that windows give them in. */
    private final Disc[] sorted;

    private final double[] gaps;

    /** The largest radius; 0 if there are none. */
    public final double largest;

    public FixedDiscs(List<Entry> entries, List<Kind> kinds, long seed) {
        largest = entries.stream().mapToDouble(Entry::radius).max().orElse(0);
        gaps = kinds.stream().mapToDouble(Kind::gap).toArray();
        Integer[] order = new Integer[entries.size()];
        for (int i = 0; i < order.length; i++) {
            int kind = entries.get(i).kind;
            if (kind < 0 || kind >= kinds.size()) {
                throw new IllegalArgumentException(
                        "a fixed disc's kind is " + kind + "; need 0 to " + (kinds.size() - 1));
            }
            order[i] = i;
        }
        Arrays.sort(order, Comparator.comparingDouble(index -> entries.get(index).x));
        sorted = new Disc[order.length];
        RTree<Disc> built = RTree.empty();
        for (int rank = 0; rank < order.length; rank++) {
            Entry entry = entries.get(order[rank]);
            if (overlaps(built, entry.x, entry.y, entry.radius, 0, 0)) {
                throw new IllegalArgumentException(
                        "the fixed disc at " + entry.x + "," + entry.y + " overlaps another");
            }
            long id = SplitMix.hash(SplitMix.hash(seed, -1), order[rank]);
            sorted[rank] = new Disc(entry.x, entry.y, entry.radius, entry.kind, id, rank - order.length);
            built = built.plus(sorted[rank].bounds().grown(gaps[entry.kind]), sorted[rank]);
        }
        tree = built;
    }

    public RTree<Disc> tree() {
        return tree;
    }

    boolean isEmpty() {
        return sorted.length == 0;
    }

    /** Whether a disc with this gap comes too near a fixed one. */
    boolean blocks(double x, double y, double radius, double gap) {
        return overlaps(tree, x, y, radius * SAFETY, gap, 1);
    }

    /** Adds those that {@link Disc#isIn} a box, by rising x. */
    public void collect(double minX, double minY, double maxX, double maxY, boolean touching, DiscArray dest) {
        int first = dest.size();
        addOrders(tree, minX, minY, maxX, maxY, touching, dest);
        shellSort(dest.ids, first, dest.size());
        for (int i = first; i < dest.size(); i++) {
            Disc disc = sorted[sorted.length + (int) dest.id(i)];
            dest.put(i, disc.x(), disc.y(), disc.radius(), disc.kind(), disc.id());
        }
    }

    /** Adds an entry for each disc found, with the disc's order in place of an id. */
    private static void addOrders(
            RTree<Disc> node, double minX, double minY, double maxX, double maxY, boolean touching, DiscArray dest) {
        Disc disc = node.item();
        if (disc != null && Disc.isIn(disc.x(), disc.y(), disc.radius(), minX, minY, maxX, maxY, touching)) {
            dest.add(0, 0, 0, 0, disc.order());
        }
        for (int i = 0; i < node.size(); i++) {
            if (node.child(i).overlaps(minX, minY, maxX, maxY)) {
                addOrders(node.child(i), minX, minY, maxX, maxY, touching, dest);
            }
        }
    }

    /** {@code Arrays.sort} allocates when it meets long runs, and queries must not. */
    private static void shellSort(long[] values, int from, int to) {
        for (int gap = (to - from) / 2; gap > 0; gap = gap == 2 ? 1 : (int) (gap / 2.2)) {
            for (int i = from + gap; i < to; i++) {
                long value = values[i];
                int at = i;
                for (; at - gap >= from && values[at - gap] > value; at -= gap) {
                    values[at] = values[at - gap];
                }
                values[at] = value;
            }
        }
    }

    private boolean overlaps(RTree<Disc> node, double x, double y, double radius, double gap, double gapWeight) {
        for (int i = 0; i < node.size(); i++) {
            if (node.child(i).isNear(x, y, radius + gap) && overlaps(node.child(i), x, y, radius, gap, gapWeight)) {
                return true;
            }
        }
        Disc disc = node.item();
        return disc != null && disc.overlaps(x, y, radius, gapWeight * Math.max(gap, gaps[disc.kind()]));
    }
}
