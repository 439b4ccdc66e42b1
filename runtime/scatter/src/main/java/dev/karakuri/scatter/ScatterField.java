package dev.karakuri.scatter;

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

    private final Plan plan;
    private final Tiles tiles;
    private final Queries queries;

    private ScatterField(Scatter scatter, int cachedDiscs) {
        plan = new Plan(scatter);
        tiles = new Tiles(plan, cachedDiscs);
        queries = new Queries(tiles);
    }

    /**
     * A field that keeps up to a million discs, about 40 MB. A bounded area is measured now; discs are made later.
     *
     * @throws IllegalArgumentException if the area is too far out, or would hold more than {@link Scatter#MAX_DISCS}
     */
    public static ScatterField of(Scatter scatter) {
        return new ScatterField(scatter, DEFAULT_CACHE);
    }

    /** The same, keeping up to {@code cachedDiscs}, at least 100,000, at about 40 bytes each. */
    public static ScatterField of(Scatter scatter, int cachedDiscs) {
        if (cachedDiscs < LEAST_CACHE) {
            throw new IllegalArgumentException("cachedDiscs is " + cachedDiscs + "; need at least " + LEAST_CACHE);
        }
        return new ScatterField(scatter, cachedDiscs);
    }

    /** What was asked for. */
    public Scatter scatter() {
        return plan.scatter;
    }

    /**
     * Replaces {@code dest} with the discs whose centres lie in a box, and returns it. The maxima are left out, so
     * chunks side by side hold each disc once.
     */
    public Discs window(double minX, double minY, double maxX, double maxY, Discs dest) {
        return collect(minX, minY, maxX, maxY, false, dest);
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
        return queries.nearest(x, y, range, dest);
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
        plan.checkCoordinate(x + moveX);
        plan.checkCoordinate(y + moveY);
        double length = Math.sqrt(moveX * moveX + moveY * moveY);
        plan.checkWork(2 * Checks.notNegative("radius", radius), 2 * radius);
        return length > 0 && queries.sweep(x, y, radius, moveX / length, moveY / length, length, dest);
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
        return new Streamer(plan, queries, plan.ground.bounds, Box.EVERYWHERE).run(executor, sink);
    }

    /** The same for the discs of a {@link #window}, which must not be empty. */
    public <E extends Exception> Tally stream(
            double minX, double minY, double maxX, double maxY, Executor executor, DiscSink<E> sink) throws E {
        Box window = Box.checked(minX, minY, maxX, maxY);
        checkBox(minX, minY, maxX, maxY);
        return new Streamer(plan, queries, window, window).run(executor, sink);
    }

    boolean touchesCore(double x, double y, double radius) {
        plan.checkCoordinate(x);
        plan.checkCoordinate(y);
        return queries.touchesCore(x, y, radius);
    }

    Tiles tiles() {
        return tiles;
    }

    private Discs collect(double minX, double minY, double maxX, double maxY, boolean touching, Discs dest) {
        checkBox(minX, minY, maxX, maxY);
        dest.clear();
        queries.collect(minX, minY, maxX, maxY, touching, dest);
        Queries.collect(plan.scatter.fixed.discs, minX, minY, maxX, maxY, touching, dest);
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
