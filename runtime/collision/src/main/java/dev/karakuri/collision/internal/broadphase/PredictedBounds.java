package dev.karakuri.collision.internal.broadphase;

/**
 * Guesses a box that each body will stay inside for some steps: its own, drawn out the way that its edges have been
 * moving. A wrong guess costs time, and never changes a result.
 */
final class PredictedBounds {
    /** Looking further ahead makes the mean step cheaper, and the step that looks dearer. */
    private static final double STEPS_AHEAD = 12;

    private static final double LEAST_ROOM = 1.0 / 32;
    private static final double MOST_ROOM = 1.0 / 8;

    /** Reaches that last fewer steps than this cost more than they save. */
    private static final int SHORT_LIFE = 6;

    private static final int LONG_LIFE = 12;

    /** A body that would travel more than this many times its longer side gets no reach. */
    private static final double LONGEST_LEAD = 2;

    final AabbTable boxes = new AabbTable();

    private final AabbTable bodies;

    /** Where each body was at the last guess. */
    private final AabbTable before = new AabbTable();

    /** The margin on every side for jitter and turns, as a share of the longer side. */
    private double room = LEAST_ROOM;

    PredictedBounds(AabbTable bodies) {
        this.bodies = bodies;
    }

    void reserve(int slots) {
        boxes.reserve(slots);
        before.reserve(slots);
    }

    /** Takes how many steps the last guesses lasted, and returns whether more are worth making. */
    boolean learn(long steps) {
        if (steps < SHORT_LIFE) {
            if (room == MOST_ROOM) {
                return false;
            }
            room *= 2;
        } else if (steps > LONG_LIFE && room > LEAST_ROOM) {
            room /= 2;
        }
        return true;
    }

    /** Takes a body to be at rest. */
    void forget(int slot) {
        before.set(slot, bodies);
    }

    /** Gives a body its own box as its reach. */
    void fit(int slot) {
        boxes.set(slot, bodies);
    }

    /**
     * Gives a body a new reach, unless it moves too fast for one to pay.
     *
     * @param steps since the last guess; at least 1
     */
    boolean guess(int slot, long steps) {
        double ahead = STEPS_AHEAD / steps;
        double left = positive(before.minX(slot) - bodies.minX(slot)) * ahead;
        double top = positive(before.minY(slot) - bodies.minY(slot)) * ahead;
        double right = positive(bodies.maxX(slot) - before.maxX(slot)) * ahead;
        double bottom = positive(bodies.maxY(slot) - before.maxY(slot)) * ahead;
        forget(slot);
        double width = bodies.maxX(slot) - bodies.minX(slot);
        double height = bodies.maxY(slot) - bodies.minY(slot);
        double side = width + positive(height - width);
        if (left + right > LONGEST_LEAD * side || top + bottom > LONGEST_LEAD * side) {
            return false;
        }
        double margin = room * side;
        boxes.set(
                slot,
                bodies.minX(slot) - (left + margin),
                bodies.minY(slot) - (top + margin),
                width + (left + right + 2 * margin),
                height + (top + bottom + 2 * margin));
        // An empty body must stay out of the grids, and far from the origin rounding can eat the margin.
        if (!boxes.holds(slot, bodies)) {
            fit(slot);
        }
        return true;
    }

    /** The value or 0, whichever is greater, in fewer instructions than {@code Math.max} takes. */
    private static double positive(double value) {
        return 0.5 * (value + Math.abs(value));
    }
}
