package dev.karakuri.collision.internal.digging;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.ConnectedComponents;
import dev.karakuri.collision.internal.math.Aabb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pieces that one edit has cut loose, without reading the whole mask. A flood starts from every solid run beside
 * a hole, all spread in step, and floods that meet become one. Around a mere crater they meet at once. Where the edit cut
 * something off, its flood runs out after that piece's own area, and the one that is left need not go on.
 */
public final class LoosePieceSearch {
    private final BitPlane ground;
    private final @Nullable BitPlane anchors;
    private final Map<Integer, Run> runsByStart = new HashMap<>();
    private final List<Run> runs = new ArrayList<>();
    private final List<Flood> floods = new ArrayList<>();

    /** Solid pixels of one row, within one word. */
    private static final class Run {
        final int y;
        final int start;
        final int end;
        final Flood flood;

        @Nullable
        Run nextInQueue;

        Run(int y, int start, int end, Flood flood) {
            this.y = y;
            this.start = start;
            this.end = end;
            this.flood = flood;
        }
    }

    /** What was one piece before the edit, so far as is known. Only the root of those that were joined counts. */
    private static final class Origin {
        Origin parent = this;
        boolean isAnchored;
        int spreading;

        @Nullable
        Flood largestSpent;

        Origin root() {
            Origin root = this;
            while (root.parent != root) {
                root.parent = root.parent.parent;
                root = root.parent;
            }
            return root;
        }

        void offerSpent(@Nullable Flood flood) {
            if (flood != null && (largestSpent == null || flood.pixels > largestSpent.pixels)) {
                largestSpent = flood;
            }
        }
    }

    /** What is one piece after the edit, so far as is known. Only the root of those that were joined counts. */
    private static final class Flood {
        final Origin origin;
        Flood parent = this;
        boolean isAnchored;
        boolean isSpent;
        int pixels;

        @Nullable
        Run head;

        @Nullable
        Run tail;

        /** Its runs, once it is known to be loose. */
        final List<Run> loose = new ArrayList<>(0);

        Flood(Origin origin) {
            this.origin = origin;
        }

        Flood root() {
            Flood root = this;
            while (root.parent != root) {
                root.parent = root.parent.parent;
                root = root.parent;
            }
            return root;
        }

        void enqueue(@Nullable Run first, @Nullable Run last) {
            if (head == null || tail == null) {
                head = first;
            } else {
                tail.nextInQueue = first;
            }
            tail = first == null ? tail : last;
        }
    }

    private LoosePieceSearch(BitPlane ground, @Nullable BitPlane anchors) {
        this.ground = ground;
        this.anchors = anchors;
    }

    /**
     * The parts, largest first, of the pieces that an edit has cut: those without an anchor if the piece had one, or else all
     * but the largest.
     *
     * @param anchors null for the left, right and bottom edges
     * @param removed the pixels that the edit cleared, with their top-left at (left, top) in the ground
     */
    public static List<ConnectedComponents.Piece> find(
            BitPlane ground, @Nullable BitPlane anchors, BitPlane removed, int left, int top) {
        LoosePieceSearch search = new LoosePieceSearch(ground, anchors);
        for (ConnectedComponents.Piece hole : new ConnectedComponents(removed).pieces(1)) {
            search.startAround(hole.bits(), left + hole.left(), top + hole.top());
        }
        search.spread();
        return search.loosePieces();
    }

    private void startAround(BitPlane hole, int left, int top) {
        Origin origin = new Origin();
        for (int y = 0; y < hole.height; y++) {
            int start = hole.next(0, y, true);
            while (start < hole.width) {
                int end = hole.next(start, y, false);
                origin.root().isAnchored |= hasAnchor(top + y, left + start, left + end);
                for (int row = top + y - 1; row <= top + y + 1; row++) {
                    visit(row, left + start - 1, left + end + 1, origin, null);
                }
                start = hole.next(end, y, true);
            }
        }
    }

    /** Each round is longer than the last, so that floods which wait are not asked too often. */
    private void spread() {
        List<Flood> live = new ArrayList<>(floods);
        boolean anySpread = true;
        for (int round = 1; anySpread; round++) {
            anySpread = false;
            live.removeIf(flood -> flood.parent != flood || flood.isSpent || flood.isAnchored);
            for (Flood flood : live) {
                for (int step = 0; step < round && isUndecided(flood); step++) {
                    advance(flood);
                    anySpread = true;
                }
            }
        }
    }

    private static boolean isUndecided(Flood flood) {
        Origin origin = flood.origin.root();
        return flood.parent == flood
                && !flood.isSpent
                && !flood.isAnchored
                && (origin.isAnchored
                        || origin.spreading > 1
                        || (origin.largestSpent != null && flood.pixels <= origin.largestSpent.pixels));
    }

    private void advance(Flood flood) {
        Run run = flood.head;
        if (run == null) {
            flood.isSpent = true;
            flood.origin.root().spreading--;
            flood.origin.root().offerSpent(flood);
            return;
        }
        flood.head = run.nextInQueue;
        for (int row = run.y + 1; row >= run.y - 1; row--) {
            visit(row, run.start - 1, run.end + 1, flood.origin, flood);
        }
    }

    /** Takes the solid runs that reach into a range of a row into a flood, or without one starts a flood from each. */
    private void visit(int y, int from, int to, Origin origin, @Nullable Flood flood) {
        int limit = y < 0 || y >= ground.height ? 0 : Math.min(to, ground.width);
        int x = ground.next(Math.max(from, 0), limit, y, true);
        while (x < limit) {
            long clear = ~ground.window(x & ~63, y);
            int start = (x & ~63) + 64 - Long.numberOfLeadingZeros(clear & ((1L << x) - 1));
            int end = (x & ~63) + Long.numberOfTrailingZeros(clear & (-1L << x));
            Run known = runsByStart.get(y * BitPlane.MAX_SIDE + start);
            if (known == null) {
                add(new Run(y, start, end, flood != null ? flood : startFlood(origin)));
            } else {
                join(origin.root(), known.flood.origin.root());
                if (flood != null) {
                    join(flood, known.flood.root());
                }
            }
            x = ground.next(end, limit, y, true);
        }
    }

    private Flood startFlood(Origin origin) {
        Flood flood = new Flood(origin);
        floods.add(flood);
        origin.root().spreading++;
        return flood;
    }

    private void add(Run run) {
        runsByStart.put(run.y * BitPlane.MAX_SIDE + run.start, run);
        runs.add(run);
        run.flood.enqueue(run, run);
        run.flood.pixels += run.end - run.start;
        if (hasAnchor(run.y, run.start, run.end)) {
            run.flood.isAnchored = true;
            run.flood.origin.root().isAnchored = true;
        }
    }

    private static void join(Origin into, Origin other) {
        if (into != other) {
            other.parent = into;
            into.isAnchored |= other.isAnchored;
            into.spreading += other.spreading;
            into.offerSpent(other.largestSpent);
        }
    }

    private static void join(Flood into, Flood other) {
        if (into != other) {
            other.parent = into;
            into.isAnchored |= other.isAnchored;
            into.pixels += other.pixels;
            into.enqueue(other.head, other.tail);
            into.origin.root().spreading--;
        }
    }

    private boolean hasAnchor(int y, int start, int end) {
        return anchors != null
                ? anchors.any(start, y, end, y + 1, true)
                : start == 0 || end == ground.width || y == ground.height - 1;
    }

    private List<ConnectedComponents.Piece> loosePieces() {
        for (Run run : runs) {
            Flood flood = run.flood.root();
            Origin origin = flood.origin.root();
            if (flood.isSpent && (origin.isAnchored || origin.spreading > 0 || origin.largestSpent != flood)) {
                flood.loose.add(run);
            }
        }
        List<ConnectedComponents.Piece> pieces = new ArrayList<>();
        for (Flood flood : floods) {
            if (!flood.loose.isEmpty()) {
                pieces.add(piece(flood));
            }
        }
        pieces.sort(Comparator.comparingInt(piece -> -piece.count()));
        return pieces;
    }

    private static ConnectedComponents.Piece piece(Flood flood) {
        Aabb bounds = new Aabb().setEdges(BitPlane.MAX_SIDE, BitPlane.MAX_SIDE, 0, 0);
        flood.loose.forEach(run -> bounds.include(run.start, run.y, run.end, run.y + 1));
        int left = (int) bounds.minX;
        int top = (int) bounds.minY;
        BitPlane bits = new BitPlane((int) bounds.width(), (int) bounds.height());
        flood.loose.forEach(run -> bits.paintRun(run.start - left, run.end - left, run.y - top, true));
        return new ConnectedComponents.Piece(bits, left, top, flood.pixels);
    }
}
