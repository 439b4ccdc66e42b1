package dev.karakuri.scatter.internal.query;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.plan.AllowedGround.Survey;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.plan.Request;
import dev.karakuri.scatter.internal.plan.TileGrid;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Sends a window to a sink in chunks. They go row by row down strips, so that the tiles which two rows share are
 * still in the cache, however wide the window is. The order does not depend on the executor.
 */
public final class ChunkStream {
    private static final double DISCS_PER_CHUNK = 8192;
    private static final int STRIP_WIDTH = 24;
    private static final int CHUNKS_AHEAD = 48;
    private static final double TOLERANCE = 0.01;

    public interface Sink<E extends Exception> {
        void accept(DiscArray discs, double done) throws E;
    }

    /** What was sent, but for fixed and planted discs, and whether the request was met before any were hidden. */
    public record Totals(long count, double coverage, boolean met) {}

    /** The number and the area of some discs. */
    private record Sum(long count, double area) {
        static Sum of(DiscArray discs) {
            double area = 0;
            for (int i = 0; i < discs.size(); i++) {
                area += Math.PI * discs.radius(i) * discs.radius(i);
            }
            return new Sum(discs.size(), area);
        }

        Sum plus(Sum other) {
            return new Sum(count + other.count, area + other.area);
        }
    }

    private record Chunk(DiscArray discs, Sum placed, Sum shown, boolean missed) {}

    private final FieldView field;
    private final Plan plan;
    private final Box window;
    private final Box kept;
    private final TileGrid chunks;
    private volatile boolean stopped;

    /** @param kept holds the centres that are sent: the window, or everywhere for the whole of a bounded area */
    public ChunkStream(FieldView field, Box window, Box kept) {
        this.field = field;
        this.window = window;
        this.kept = kept;
        plan = field.plan;
        double tile = plan.bands.stream()
                .mapToDouble(band -> Math.max(band.grid().width(), band.grid().height()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        double side = Math.sqrt(DISCS_PER_CHUNK / plan.rate) * plan.request.leastSize();
        chunks = TileGrid.filling(window, Math.max(side, 2 * tile));
    }

    public <E extends Exception> Totals run(Executor executor, Sink<E> sink) throws E {
        long total = chunks.columns() * chunks.rows();
        Queue<Task> pending = new ArrayDeque<>();
        DiscArray spare = new DiscArray();
        long started = 0;
        Sum placed = new Sum(0, 0);
        Sum shown = placed;
        boolean missed = false;
        try {
            for (long sent = 0; sent < total; sent++) {
                // Running ahead stops while the next chunk is ready, so a direct executor makes one at a time.
                while (started < total
                        && pending.size() < CHUNKS_AHEAD
                        && (pending.isEmpty() || !pending.element().done)) {
                    Task task = new Task(started++, spare);
                    spare = new DiscArray();
                    pending.add(task);
                    executor.execute(task);
                }
                Chunk chunk = pending.remove().await();
                placed = placed.plus(chunk.placed);
                shown = shown.plus(chunk.shown);
                missed |= chunk.missed;
                sink.accept(chunk.discs, (sent + 1.0) / total);
                spare = chunk.discs;
            }
        } finally {
            stopped = true;
        }
        return totals(placed, shown, missed);
    }

    private Chunk chunk(long number, DiscArray discs) {
        long strip = number / (STRIP_WIDTH * chunks.rows());
        long inStrip = number % (STRIP_WIDTH * chunks.rows());
        long width = Math.min(STRIP_WIDTH, chunks.columns() - strip * STRIP_WIDTH);
        Box box = boxOf(strip * STRIP_WIDTH + inStrip % width, inStrip / width);
        discs.clear();
        discs.reserve((int) Math.min(2 * DISCS_PER_CHUNK, 1.05 * plan.rate * chunks.width() * chunks.height()));
        BoxQuery.addPlaced(field, box.minX(), box.minY(), box.maxX(), box.maxY(), false, discs);
        Sum placed = Sum.of(discs);
        field.dropHidden(discs);
        Sum shown = discs.size() == placed.count ? placed : Sum.of(discs);
        BoxQuery.addByHand(field, box.minX(), box.minY(), box.maxX(), box.maxY(), false, discs);
        return new Chunk(discs, placed, shown, BoxQuery.anyMissed(field, box));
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

    private Totals totals(Sum placed, Sum shown, boolean missed) {
        boolean whole = kept.equals(Box.EVERYWHERE);
        Box inside = window.within(plan.ground.bounds);
        if (!(inside.width() > 0 && inside.height() > 0)) {
            return new Totals(0, 0, true);
        }
        Survey survey = whole ? plan.survey : plan.ground.survey(inside);
        Request request = plan.request;
        boolean allPlaced = !missed && !plan.cutShort;
        double shortfall = request.coverage() * survey.dense() - placed.area;
        // An area too small for one disc was dealt none, and so missed none.
        boolean onlyRounding = allPlaced && !(whole && placed.count == 0);
        boolean met = switch (request.amount()) {
            case FULL -> true;
            case COUNT -> whole ? placed.count == request.count() : allPlaced;
            case COVERAGE -> onlyRounding || shortfall <= TOLERANCE * survey.allowed();
        };
        return new Totals(shown.count, survey.allowed() > 0 ? shown.area / survey.allowed() : 0, met);
    }

    /** The making of one chunk. It stands in for a future, which a browser's Java lacks. */
    private final class Task implements Runnable {
        private final long number;
        private final DiscArray discs;
        private volatile boolean done;
        private @Nullable Chunk chunk;
        private @Nullable Throwable failure;

        Task(long number, DiscArray discs) {
            this.discs = discs;
            this.number = number;
        }

        @Override
        public void run() {
            try {
                chunk = stopped ? null : chunk(number, discs);
            } catch (Throwable e) {
                failure = e;
            }
            synchronized (this) {
                done = true;
                notifyAll();
            }
        }

        /** Throws what the caller's own map or keep-out threw, as if it had run on this thread. */
        synchronized Chunk await() {
            boolean interrupted = false;
            while (!done) {
                try {
                    wait();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            if (failure instanceof RuntimeException e) {
                throw e;
            } else if (failure instanceof Error e) {
                throw e;
            } else if (chunk == null) {
                throw new IllegalStateException("a map or a keep-out failed", failure);
            }
            return chunk;
        }
    }
}
