package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Checks;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.query.BoxQuery;
import dev.karakuri.scatter.internal.query.ChangeQuery;
import dev.karakuri.scatter.internal.query.ChunkStream;
import dev.karakuri.scatter.internal.query.FieldView;
import dev.karakuri.scatter.internal.tiles.TileGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * The discs of a {@link Scatter}, made where and when they are asked for, and kept in a bounded cache.
 *
 * <p>Any number of threads may query one field, each with its own {@code dest}. Answers never depend on what was
 * asked before. A query allocates only to make ground that is not in the cache. Lengths are in world units, and a
 * coordinate may be up to 10<sup>13</sup> times the smallest radius; one that is not throws {@link
 * IllegalArgumentException}, as does a query over ground for more than {@link Scatter#MAX_DISCS} discs.
 */
public final class ScatterField {
    private static final int DEFAULT_CACHE = 1_000_000;
    private static final int LEAST_CACHE = 100_000;

    final FieldView view;
    private final Scatter scatter;
    private final Plan plan;

    private ScatterField(Scatter scatter, FieldView view) {
        this.scatter = scatter;
        this.view = view;
        plan = view.plan;
    }

    /**
     * A field that keeps up to a million discs, about 40 MB. A bounded area is measured now; discs are made later.
     *
     * @throws IllegalArgumentException if the area is too far out, or would hold more than {@link Scatter#MAX_DISCS}
     */
    public static ScatterField of(Scatter scatter) {
        return of(scatter, DEFAULT_CACHE);
    }

    /** The same, keeping up to {@code cachedDiscs}, at least 100,000, at about 40 bytes each. */
    public static ScatterField of(Scatter scatter, int cachedDiscs) {
        if (cachedDiscs < LEAST_CACHE) {
            throw new IllegalArgumentException("cachedDiscs is " + cachedDiscs + "; need at least " + LEAST_CACHE);
        }
        List<TileGenerator> above = new ArrayList<>();
        scatter.above.forEach(field -> above.add(field.tiles));
        FieldView view = new FieldView(new TileGenerator(new Plan(scatter.request), cachedDiscs, above));
        for (FieldView field : scatter.above) {
            view = view.yieldingTo(field);
        }
        return new ScatterField(scatter, view);
    }

    /** What was asked for. */
    public Scatter scatter() {
        return scatter;
    }

    /**
     * These discs with edits in place of any that this field has. It is quick, the two fields share one cache, and this
     * one stays as it is.
     *
     * @throws IllegalArgumentException if a planted disc has a kind that the scatter lacks, or lies too far out
     */
    public ScatterField withEdits(ScatterEdits edits) {
        return new ScatterField(scatter, view.withEdits(edits.log));
    }

    /** The edits that it shows, to add to or to store. */
    public ScatterEdits edits() {
        return new ScatterEdits(view.edits);
    }

    /**
     * These discs less those that touch a {@linkplain DiscKind#withCore core} of another layer, as that is edited. Unlike
     * {@link Scatter.Builder#under} it moves nothing, so any number of layers cost only their sum, and the coverage falls
     * by what is left out. Fixed and planted discs stay. The other's discs count even where they yield in their turn.
     * Give it the other layer again after an edit of that; the two fields share one cache.
     */
    public ScatterField yieldingTo(ScatterField above) {
        FieldView yielding = view.yieldingTo(above.view);
        return yielding == view ? this : new ScatterField(scatter, yielding);
    }

    /**
     * Replaces {@code dest} with the discs whose centres lie in a box, and returns it. The maxima are left out, so
     * chunks side by side hold each disc once.
     */
    public Discs window(double minX, double minY, double maxX, double maxY, Discs dest) {
        return collect(minX, minY, maxX, maxY, false, dest);
    }

    /**
     * Whether a {@link #window} may hold other discs than it does in another field: which chunks to build again after an
     * edit. False is certain. It is true near the edits that only one of them has, its own or those of a layer that it
     * yields to, and everywhere if there are many, or the two do not come from one call of {@link #of}.
     */
    public boolean mayDiffer(ScatterField other, double minX, double minY, double maxX, double maxY) {
        checkBox(minX, minY, maxX, maxY);
        return ChangeQuery.mayDiffer(view, other.view, new Box(minX, minY, maxX, maxY));
    }

    /** Replaces {@code dest} with the discs of which any part lies in a box, and returns it. */
    public Discs touching(double minX, double minY, double maxX, double maxY, Discs dest) {
        return collect(minX, minY, maxX, maxY, true, dest);
    }

    /** Finds the disc whose edge is nearest to a point, and says whether one is within {@code range}, which may be infinite. */
    public boolean nearest(double x, double y, double range, DiscHit dest) {
        plan.checkCoordinate(x);
        plan.checkCoordinate(y);
        Checks.between("range", range, 0, Double.POSITIVE_INFINITY);
        return dest.nearest.find(view, x, y, range);
    }

    /** Finds the first {@linkplain DiscKind#withCore core} on the line from x, y to x + moveX, y + moveY. */
    public boolean raycast(double x, double y, double moveX, double moveY, DiscHit dest) {
        return sweep(x, y, 0, moveX, moveY, dest);
    }

    /**
     * Finds the first {@linkplain DiscKind#withCore core} that a circle meets as its centre goes from x, y to x + moveX,
     * y + moveY, and says whether there is one. A circle that starts on a core hits it at distance 0 if it moves
     * inwards, and is free to slide along it or leave.
     */
    public boolean sweep(double x, double y, double radius, double moveX, double moveY, DiscHit dest) {
        plan.checkCoordinate(x);
        plan.checkCoordinate(y);
        plan.checkCoordinate(x + Checks.finite("moveX", moveX));
        plan.checkCoordinate(y + Checks.finite("moveY", moveY));
        double length = Math.sqrt(moveX * moveX + moveY * moveY);
        plan.checkWork(2 * Checks.notNegative("radius", radius), 2 * radius);
        return length > 0 && dest.sweep.find(view, x, y, radius, moveX / length, moveY / length, length);
    }

    /**
     * Sends every disc of a bounded area to a sink, in memory that does not grow with the area. The order is the same
     * on any executor.
     *
     * @param executor places the discs; {@code Runnable::run} does so on this thread
     * @throws IllegalStateException if the scatter is endless
     */
    public <E extends Exception> Tally stream(Executor executor, DiscSink<E> sink) throws E {
        if (!plan.bounded) {
            throw new IllegalStateException("the scatter is endless; stream a window of it");
        }
        return stream(plan.ground.bounds, Box.EVERYWHERE, executor, sink);
    }

    /** The same for the discs of a {@link #window}, which must not be empty. */
    public <E extends Exception> Tally stream(
            double minX, double minY, double maxX, double maxY, Executor executor, DiscSink<E> sink) throws E {
        Box window = Box.checked(minX, minY, maxX, maxY);
        checkBox(minX, minY, maxX, maxY);
        return stream(window, window, executor, sink);
    }

    /**
     * Makes the ground that a query of a box needs, a little at a time, so that the query causes no hitch. Call it once a
     * frame for the ground ahead. It changes no answer.
     *
     * @param budget about how many discs it may place, at about a microsecond each
     * @return what is left of the budget; above 0 only if the box is ready
     */
    public int prefetch(double minX, double minY, double maxX, double maxY, int budget) {
        checkBox(minX, minY, maxX, maxY);
        Checks.notNegative("budget", budget);
        return view.prefetch(minX, minY, maxX, maxY, budget);
    }

    private <E extends Exception> Tally stream(Box window, Box kept, Executor executor, DiscSink<E> sink) throws E {
        ChunkStream.Totals totals =
                new ChunkStream(view, window, kept).run(executor, (discs, done) -> sink.accept(new Discs(discs), done));
        return new Tally(totals.count(), totals.coverage(), totals.met());
    }

    private Discs collect(double minX, double minY, double maxX, double maxY, boolean touching, Discs dest) {
        checkBox(minX, minY, maxX, maxY);
        BoxQuery.collect(view, minX, minY, maxX, maxY, touching, dest.array);
        return dest;
    }

    private void checkBox(double minX, double minY, double maxX, double maxY) {
        plan.checkCoordinate(minX);
        plan.checkCoordinate(minY);
        plan.checkCoordinate(maxX);
        plan.checkCoordinate(maxY);
        if (maxX < minX || maxY < minY) {
            throw new IllegalArgumentException("the box runs from " + minX + "," + minY + " to " + maxX + "," + maxY
                    + "; need the lesser corner first");
        }
        plan.checkWork(maxX - minX, maxY - minY);
    }
}
