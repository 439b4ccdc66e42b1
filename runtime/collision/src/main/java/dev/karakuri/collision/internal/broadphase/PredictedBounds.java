package dev.karakuri.collision.internal.broadphase;

import java.util.Arrays;

/**
 * Guesses a box that each body will stay inside for some steps, its <i>reach</i>. A body that kept its course since the
 * last guess has its own box drawn out along that course. Any other is a <i>wanderer</i>, and also gets a margin on
 * every side, as for a random walk. One wanderer's last move says little, so the margin comes from a sample of them
 * all. A wrong guess costs time, and never changes a result.
 */
final class PredictedBounds {
    /** A body kept its course if it ended this near to where that led, as a share of the way. */
    private static final double ON_COURSE = 0.08;

    /** The margin as a multiple of the wanderers' usual error, which is about their standard deviation on an axis. */
    private static final double DEVIATIONS = 2.9;

    /** The margin of every body, for rounding and jitter, as a share of its shorter side. */
    private static final double LEAST_MARGIN = 1.0 / 64;

    /** A body that would travel more than twice its size, and this many times as far as is usual, gets no reach. */
    private static final double OUTLIER = 8;

    private static final int SAMPLES = 256;

    final AabbTable boxes = new AabbTable();

    private final AabbTable bodies;

    // By slot: its box and the step at the last guess, and its mean move in a step before that, or NaN.
    private final AabbTable before = new AabbTable();
    private int[] since = new int[0];
    private float[] courses = new float[0];

    // Of the sample: how much of a wanderer's course lasts, from 0 to 1; its usual error after one step; the usual
    // speed.
    private double persistence;
    private double error;
    private double speed;

    // Of the body that was last observed.
    private int elapsed;
    private double speedX;
    private double speedY;
    private double growth;

    PredictedBounds(AabbTable bodies) {
        this.bodies = bodies;
    }

    void reserve(int slots) {
        boxes.reserve(slots);
        before.reserve(slots);
        since = Arrays.copyOf(since, slots);
        courses = Arrays.copyOf(courses, 2 * slots);
    }

    /** Takes a body whose course is unknown. */
    void forget(int slot, int now) {
        before.set(slot, bodies);
        since[slot] = now + 1;
        courses[2 * slot] = Float.NaN;
        courses[2 * slot + 1] = Float.NaN;
    }

    /** Gives a body its own box as its reach. */
    void fit(int slot) {
        boxes.set(slot, bodies);
    }

    /** Learns how bodies move from a sample of two sets of them. Means are geometric, so that a teleport counts little. */
    void study(HierarchicalGrid first, HierarchicalGrid second, int now) {
        int count = first.size() + second.size();
        int moving = 0;
        int wanderers = 0;
        double logSpeeds = 0;
        double logErrors = 0;
        double kept = 0;
        for (int member = 0; member < count; member += 1 + count / SAMPLES) {
            int slot = member < first.size() ? first.slot(member) : second.slot(member - first.size());
            observe(slot, now);
            double pace = Math.abs(speedX) + Math.abs(speedY);
            if (pace > 0) {
                moving++;
                logSpeeds += Math.log(pace);
            }
            if (wanders(slot)) {
                double oldX = courses[2 * slot];
                double oldY = courses[2 * slot + 1];
                double most = Math.max(speedX * speedX + speedY * speedY, oldX * oldX + oldY * oldY);
                kept += most > 0 ? (speedX * oldX + speedY * oldY) / most : 0;
                double missed = Math.abs(speedX - persistence * oldX) + Math.abs(speedY - persistence * oldY) + growth;
                if (missed > 0) {
                    wanderers++;
                    logErrors += Math.log(0.75 * missed * Math.sqrt(elapsed));
                }
            }
        }
        speed = moving == 0 ? 0 : Math.exp(logSpeeds / moving);
        if (wanderers > 0) {
            error = Math.exp(logErrors / wanderers);
            persistence = Math.max(0, Math.min(kept / wanderers, 1));
        }
    }

    /** The margin that {@link #guess} should give to wanderers. */
    double margin(double stepsAhead) {
        return DEVIATIONS * error * Math.sqrt(stepsAhead);
    }

    /** Gives a body a new reach, unless it moves too fast for one to pay. */
    boolean guess(int slot, int now, double stepsAhead, double wanderersMargin) {
        observe(slot, now);
        boolean wanders = wanders(slot);
        if (since[slot] - now < 0) {
            courses[2 * slot] = (float) speedX;
            courses[2 * slot + 1] = (float) speedY;
        }
        since[slot] = now;
        before.set(slot, bodies);
        double ahead = wanders ? persistence * stepsAhead : stepsAhead;
        double leadX = speedX * ahead;
        double leadY = speedY * ahead;
        double width = bodies.maxX(slot) - bodies.minX(slot);
        double height = bodies.maxY(slot) - bodies.minY(slot);
        if (Math.abs(leadX) + Math.abs(leadY) > width + height + OUTLIER * speed * stepsAhead) {
            return false;
        }
        double margin = LEAST_MARGIN * (width - positive(width - height)) + (wanders ? wanderersMargin : 0);
        boxes.set(
                slot,
                bodies.minX(slot) - (positive(-leadX) + margin),
                bodies.minY(slot) - (positive(-leadY) + margin),
                width + (Math.abs(leadX) + 2 * margin),
                height + (Math.abs(leadY) + 2 * margin));
        // An empty body must stay out of the grids, and far from the origin rounding can eat the margin.
        if (!boxes.holds(slot, bodies)) {
            fit(slot);
        }
        return true;
    }

    /** Finds how a body's centre moved and its size changed since the last guess, in a mean step. */
    private void observe(int slot, int now) {
        elapsed = Math.max(1, now - since[slot]);
        double half = 0.5 / elapsed;
        double left = bodies.minX(slot) - before.minX(slot);
        double top = bodies.minY(slot) - before.minY(slot);
        double right = bodies.maxX(slot) - before.maxX(slot);
        double bottom = bodies.maxY(slot) - before.maxY(slot);
        speedX = (left + right) * half;
        speedY = (top + bottom) * half;
        growth = (Math.abs(right - left) + Math.abs(bottom - top)) * half;
    }

    /** False for an unknown course, since any comparison with NaN is. */
    private boolean wanders(int slot) {
        double missed = Math.abs(speedX - courses[2 * slot]) + Math.abs(speedY - courses[2 * slot + 1]) + growth;
        return missed > ON_COURSE * (Math.abs(speedX) + Math.abs(speedY));
    }

    /** The value or 0, whichever is greater, in fewer instructions than {@code Math.max} takes. */
    private static double positive(double value) {
        return 0.5 * (value + Math.abs(value));
    }
}
