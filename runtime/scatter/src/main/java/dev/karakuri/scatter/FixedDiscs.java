package dev.karakuri.scatter;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The discs that the caller placed, sorted by x. */
final class FixedDiscs {
    record Entry(double x, double y, double radius, int kind) {}

    final Discs discs = new Discs();
    /** No fixed disc, with its gap, reaches further from its centre. */
    final double extent;

    private final double[] xs;
    private final double[] gaps;

    FixedDiscs(List<Entry> entries, List<DiscKind> kinds, long seed) {
        for (Entry entry : entries) {
            if (entry.kind < 0 || entry.kind >= kinds.size()) {
                throw new IllegalArgumentException(
                        "a fixed disc's kind is " + entry.kind + "; need 0 to " + (kinds.size() - 1));
            }
        }
        List<Integer> order = IntStream.range(0, entries.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> entries.get(index).x))
                .toList();
        xs = new double[entries.size()];
        gaps = new double[entries.size()];
        extent = entries.stream()
                .mapToDouble(entry -> entry.radius + kinds.get(entry.kind).gap())
                .max()
                .orElse(0);
        for (int index : order) {
            Entry entry = entries.get(index);
            if (overlaps(entry.x, entry.y, entry.radius, 0, 0)) {
                throw new IllegalArgumentException(
                        "the fixed disc at " + entry.x + "," + entry.y + " overlaps another");
            }
            xs[discs.size()] = entry.x;
            gaps[discs.size()] = kinds.get(entry.kind).gap();
            discs.add(entry.x, entry.y, entry.radius, entry.kind, Dice.hash(Dice.hash(seed, -1), index));
        }
    }

    boolean isEmpty() {
        return xs.length == 0;
    }

    /** Whether a disc with this gap comes too near a fixed one. */
    boolean blocks(double x, double y, double radius, double gap) {
        return overlaps(x, y, radius * Obstacles.SAFETY, gap, 1);
    }

    private boolean overlaps(double x, double y, double radius, double gap, double gapWeight) {
        double span = radius + gap + extent;
        for (int i = Sorted.lastAtMost(xs, 0, discs.size(), x - span); i < discs.size() && xs[i] <= x + span; i++) {
            double dx = xs[i] - x;
            double dy = discs.y(i) - y;
            double apart = radius + discs.radius(i) + gapWeight * Math.max(gap, gaps[i]);
            if (dx * dx + dy * dy < apart * apart) {
                return true;
            }
        }
        return false;
    }
}
