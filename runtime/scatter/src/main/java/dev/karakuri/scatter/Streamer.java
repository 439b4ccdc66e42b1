package dev.karakuri.scatter;

import dev.karakuri.scatter.Ground.Survey;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/**
 * Sends a window to a sink in chunks. They go row by row down strips, so that the tiles which two rows share are
 * still in the cache, however wide the window is. The order does not depend on the executor.
 */
final class Streamer {
    private static final double DISCS_PER_CHUNK = 8192;
    private static final int STRIP_WIDTH = 24;
    private static final int CHUNKS_AHEAD = 48;
    private static final double TOLERANCE = 0.01;

    private record Chunk(Discs discs, int placed, double area, boolean missed) {}

    private final Plan plan;
    private final Queries queries;
    private final Box window;
    private final Box kept;
    private final Lattice chunks;
    private volatile boolean stopped;

    /** @param kept holds the centres that are sent: the window, or everywhere for the whole of a bounded area */
    Streamer(Plan plan, Queries queries, Box window, Box kept) {
        this.plan = plan;
        this.queries = queries;
        this.window = window;
        this.kept = kept;
        double tile = plan.bands.stream()
                .mapToDouble(
                        band -> Math.max(band.lattice().width(), band.lattice().height()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        double side = Math.sqrt(DISCS_PER_CHUNK / plan.rate) * plan.scatter.leastSize;
        chunks = Lattice.filling(window, Math.max(side, 2 * tile));
    }

    <E extends Exception> Tally run(Executor executor, DiscSink<E> sink) throws E {
        long total = chunks.columns() * chunks.rows();
        Queue<CompletableFuture<Chunk>> pending = new ArrayDeque<>();
        long started = 0;
        long count = 0;
        double area = 0;
        boolean missed = false;
        try {
            for (long sent = 0; sent < total; sent++) {
                // Running ahead stops while the next chunk is ready, so a direct executor makes one at a time.
                while (started < total
                        && pending.size() < CHUNKS_AHEAD
                        && (pending.isEmpty() || !pending.element().isDone())) {
                    long number = started++;
                    pending.add(CompletableFuture.supplyAsync(() -> chunk(number), executor));
                }
                Chunk chunk = await(pending.remove());
                count += chunk.placed;
                area += chunk.area;
                missed |= chunk.missed;
                sink.accept(chunk.discs, (sent + 1.0) / total);
            }
        } finally {
            stopped = true;
        }
        return tally(count, area, missed);
    }

    private Chunk chunk(long number) {
        Discs discs = new Discs();
        if (stopped) {
            return new Chunk(discs, 0, 0, false);
        }
        long strip = number / (STRIP_WIDTH * chunks.rows());
        long inStrip = number % (STRIP_WIDTH * chunks.rows());
        long width = Math.min(STRIP_WIDTH, chunks.columns() - strip * STRIP_WIDTH);
        Box box = boxOf(strip * STRIP_WIDTH + inStrip % width, inStrip / width);
        queries.collect(box.minX(), box.minY(), box.maxX(), box.maxY(), false, discs);
        int placed = discs.size();
        double area = 0;
        for (int i = 0; i < placed; i++) {
            area += Math.PI * discs.radius(i) * discs.radius(i);
        }
        Queries.collect(plan.scatter.fixed.discs, box.minX(), box.minY(), box.maxX(), box.maxY(), false, discs);
        return new Chunk(discs, placed, area, queries.anyMissed(box));
    }

    /** The outer chunks take their edges from the caller, which the lattice would round. */
    private Box boxOf(long column, long row) {
        Box box = chunks.box(column, row);
        return new Box(
                column == 0 ? kept.minX() : box.minX(),
                row == 0 ? kept.minY() : box.minY(),
                column == chunks.columns() - 1 ? kept.maxX() : box.maxX(),
                row == chunks.rows() - 1 ? kept.maxY() : box.maxY());
    }

    private Tally tally(long count, double area, boolean missed) {
        boolean whole = kept.equals(Box.EVERYWHERE);
        Box inside = window.within(plan.ground.bounds);
        if (!(inside.width() > 0 && inside.height() > 0)) {
            return new Tally(0, 0, true);
        }
        Survey survey = whole ? plan.survey : plan.ground.survey(inside);
        Scatter scatter = plan.scatter;
        boolean allPlaced = !missed && !plan.cutShort;
        double shortfall = scatter.coverage * survey.dense() - area;
        // An area too small for one disc was dealt none, and so missed none.
        boolean onlyRounding = allPlaced && !(whole && count == 0);
        boolean met = switch (scatter.amount) {
            case FULL -> true;
            case COUNT -> whole ? count == scatter.count : allPlaced;
            case COVERAGE -> onlyRounding || shortfall <= TOLERANCE * survey.allowed();
        };
        return new Tally(count, survey.allowed() > 0 ? area / survey.allowed() : 0, met);
    }

    /** Throws what the caller's own map or keep-out threw, as if it had run on this thread. */
    private static Chunk await(CompletableFuture<Chunk> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw e;
        }
    }
}
