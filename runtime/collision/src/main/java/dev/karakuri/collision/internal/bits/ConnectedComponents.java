package dev.karakuri.collision.internal.bits;

import dev.karakuri.collision.internal.math.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The groups of solid pixels that touch at an edge or a corner, found by joining the runs of neighbouring rows. */
public final class ConnectedComponents {
    /** A component cut to its bounds, and where that lies. */
    public record Piece(BitPlane bits, int left, int top, int count) {}

    private final BitPlane bits;

    // One entry for each run of solid pixels, in reading order.
    private final IntList rows = new IntList();
    private final IntList starts = new IntList();
    private final IntList ends = new IntList();
    private final IntList parents = new IntList();

    private int count;

    public ConnectedComponents(BitPlane bits) {
        this.bits = bits;
        int above = 0;
        for (int y = 0; y < bits.height; y++) {
            int rowFirst = rows.size;
            int start = bits.next(0, y, true);
            while (start < bits.width) {
                int end = bits.next(start, y, false);
                int run = addRun(y, start, end);
                while (above < rowFirst && ends.items[above] < start) {
                    above++;
                }
                for (int other = above; other < rowFirst && starts.items[other] <= end; other++) {
                    join(run, other);
                }
                start = bits.next(end, y, true);
            }
            above = rowFirst;
        }
    }

    public int count() {
        return count;
    }

    /** The components of at least {@code leastPixels}, largest first. */
    public List<Piece> pieces(int leastPixels) {
        int[] nextRun = new int[rows.size];
        int[] lastRun = new int[rows.size];
        for (int run = 0; run < rows.size; run++) {
            int root = root(run);
            if (root != run) {
                nextRun[lastRun[root]] = run;
            }
            lastRun[root] = run;
        }
        List<Piece> pieces = new ArrayList<>();
        for (int run = 0; run < rows.size; run++) {
            if (root(run) == run) {
                addPiece(run, nextRun, rows.items[lastRun[run]] + 1, leastPixels, pieces);
            }
        }
        pieces.sort(Comparator.comparingInt(piece -> -piece.count()));
        return List.copyOf(pieces);
    }

    /** Run 0 follows no other, so 0 ends a chain. */
    private void addPiece(int first, int[] nextRun, int bottom, int leastPixels, List<Piece> pieces) {
        int left = bits.width;
        int right = 0;
        int pixels = 0;
        int run = first;
        do {
            left = Math.min(left, starts.items[run]);
            right = Math.max(right, ends.items[run]);
            pixels += ends.items[run] - starts.items[run];
            run = nextRun[run];
        } while (run != 0);
        if (pixels < leastPixels) {
            return;
        }
        int top = rows.items[first];
        BitPlane piece = new BitPlane(right - left, bottom - top);
        run = first;
        do {
            piece.paintRun(starts.items[run] - left, ends.items[run] - left, rows.items[run] - top, true);
            run = nextRun[run];
        } while (run != 0);
        pieces.add(new Piece(piece, left, top, pixels));
    }

    private int addRun(int y, int start, int end) {
        parents.add(rows.size);
        rows.add(y);
        starts.add(start);
        ends.add(end);
        count++;
        return rows.size - 1;
    }

    /** The earlier run stays the root, so a root is its component's first run. */
    private void join(int run, int other) {
        int a = root(run);
        int b = root(other);
        if (a != b) {
            parents.items[Math.max(a, b)] = Math.min(a, b);
            count--;
        }
    }

    private int root(int run) {
        int[] parent = parents.items;
        int at = run;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}
