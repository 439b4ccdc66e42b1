package dev.karakuri.animation.internal.graph.clip;

import dev.karakuri.animation.Motion;

/**
 * How a motion is to be played.
 *
 * @param from seconds into the motion at which the part that plays begins
 * @param rate seconds of the motion for each second of play
 * @param right with {@code forward}, the velocity in metres a second of a clip whose travel is {@link Travel#GIVEN}
 */
public record ClipSpec(
        Motion motion,
        boolean loops,
        double from,
        double to,
        double rate,
        boolean reversed,
        boolean mirrored,
        Travel travel,
        double right,
        double forward) {
    /** Anything shorter, in seconds, is a single pose. */
    private static final double SHORTEST = 1e-3;

    /** Where a clip's root motion comes from. */
    public enum Travel {
        MEASURED,
        NONE,
        GIVEN,
        MOMENTUM
    }

    /** The whole of a motion, as it is. */
    public static ClipSpec of(Motion motion, boolean loops) {
        return new ClipSpec(motion, loops, 0, motion.duration(), 1, false, false, Travel.MEASURED, 0, 0);
    }

    public ClipSpec withPart(double start, double end) {
        return new ClipSpec(motion, loops, start, end, rate, reversed, mirrored, travel, right, forward);
    }

    public ClipSpec withPlay(double newRate, boolean inReverse, boolean inMirror) {
        return new ClipSpec(motion, loops, from, to, newRate, inReverse, inMirror, travel, right, forward);
    }

    public ClipSpec withTravel(Travel kind, double toRight, double ahead) {
        return new ClipSpec(motion, loops, from, to, rate, reversed, mirrored, kind, toRight, ahead);
    }

    /** Seconds that one pass takes. A single pose that loops is given one. */
    public double length() {
        return isPose() && loops ? 1 : Math.max(SHORTEST, (to - from) / rate);
    }

    public boolean isPose() {
        return to - from < SHORTEST;
    }

    /** The time in the motion after a share of one pass. */
    double motionSeconds(double share) {
        return from + (reversed ? 1 - share : share) * (to - from);
    }

    /** The inverse of {@link #motionSeconds}. */
    double shareAt(double motionSeconds) {
        double share = to > from ? (motionSeconds - from) / (to - from) : 0;
        return reversed ? 1 - share : share;
    }
}
