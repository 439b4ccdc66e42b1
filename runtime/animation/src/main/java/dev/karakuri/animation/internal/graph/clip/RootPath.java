package dev.karakuri.animation.internal.graph.clip;

import org.jspecify.annotations.Nullable;

/**
 * The way that a clip's root goes over the ground. A walk's is a steady line or arc, and the hips sway about it; any
 * other follows the hips. What the root does is taken out of the pose, so the body does in the world just what its keys
 * say. Immutable.
 */
public final class RootPath {
    /** Hips that end nearer to their start, in legs, have only swayed. */
    private static final double LEAST_LOOP_TRAVEL = 0.1;

    private static final double LEAST_TRAVEL = 0.2;

    /** The same for turning, in radians. */
    private static final double LEAST_LOOP_TURN = Math.toRadians(5);

    private static final double LEAST_TURN = Math.toRadians(25);

    /** How far the hips may stray from a steady path, in legs and in radians. */
    private static final double MOST_SWAY = 0.5;

    /** The bones that the path is taken out of. Their common parent would do for one clip, but would blend wrongly. */
    final int[] carriers;

    /** Where the root starts, in the motion's own space. */
    private final GroundMove start;

    /** One whole pass. */
    private final GroundMove pass;

    private final GroundMove twist;

    /** The path from {@link #start} on, or null if it is steady. */
    private final GroundMove @Nullable [] samples;

    private RootPath(int[] carriers, GroundMove start, GroundMove pass, GroundMove @Nullable [] samples) {
        this.carriers = carriers;
        this.start = start;
        this.pass = pass;
        this.samples = samples;
        twist = new GroundMove().set(pass).toTwist();
    }

    /** The path of a clip whose pose is left as its keys have it. */
    static RootPath none() {
        return new RootPath(new int[0], new GroundMove(), new GroundMove(), null);
    }

    /** A clip that is to be blended with others has a {@code steady} path, however it sways. */
    static RootPath of(HipTrack hips, ClipSpec spec, double leg, boolean steady) {
        GroundMove first = hips.samples[0];
        GroundMove last = hips.samples[hips.samples.length - 1];
        double turned = Math.abs(HipTrack.wrapped(last.yaw - first.yaw));
        double gone = new GroundMove().set(last).add(first, -1).distance() / leg;
        // A body that stands side-on to aim or to guard still faces the way that it looks.
        boolean turns = turned > (spec.loops() ? LEAST_LOOP_TURN : LEAST_TURN) && Math.abs(hips.headTurn) > turned / 2;
        boolean moves = turns || gone > (spec.loops() ? LEAST_LOOP_TRAVEL : LEAST_TRAVEL);
        GroundMove start = start(hips, leg, moves);
        if (!moves) {
            boolean atOrigin = start.distance() == 0 && start.yaw == 0;
            return atOrigin ? none() : new RootPath(hips.carriers, start, new GroundMove(), null);
        }
        GroundMove fromStart = new GroundMove().set(start).invert();
        GroundMove held = new GroundMove().set(fromStart).then(first);
        GroundMove[] samples = new GroundMove[hips.samples.length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = new GroundMove().set(fromStart).then(hips.samples[i]);
            samples[i].yaw = turns ? hips.samples[i].yaw - first.yaw : 0;
            samples[i].then(-held.x, -held.z, 0);
        }
        GroundMove pass = samples[samples.length - 1];
        RootPath arc = new RootPath(hips.carriers, start, pass, null);
        return steady || (spec.loops() && arc.staysNear(samples, leg))
                ? arc
                : new RootPath(hips.carriers, start, pass, samples);
    }

    /** Whether the root goes anywhere. */
    public boolean moves() {
        return pass.distance() > 0 || pass.yaw != 0;
    }

    public boolean isSteady() {
        return samples == null;
    }

    /**
     * Sets {@code dest} to the twist that takes the root from one point to a later one, each counted in passes. The
     * last is scratch space.
     */
    public GroundMove between(double from, double to, boolean loops, GroundMove dest, GroundMove scratch) {
        double firstLap = loops ? Math.floor(from) : 0;
        double lastLap = loops ? Math.floor(to) : 0;
        at(from - firstLap, dest).invert();
        for (int lap = 0; lap < lastLap - firstLap; lap++) {
            dest.then(pass);
        }
        return dest.then(at(to - lastLap, scratch)).toTwist();
    }

    /** The steady twist of one pass. */
    GroundMove twist() {
        return new GroundMove().set(twist);
    }

    /** Where the root is in the motion's own space. */
    GroundMove inMotion(double share, GroundMove dest) {
        at(share, dest);
        double x = dest.x;
        double z = dest.z;
        double yaw = dest.yaw;
        return dest.set(start).then(x, z, yaw);
    }

    private GroundMove at(double share, GroundMove dest) {
        if (samples == null) {
            return dest.set(twist).scale(share).toTransform();
        }
        double place = Math.max(0, Math.min(1, share)) * (samples.length - 1);
        int before = Math.min((int) place, samples.length - 2);
        return dest.set(samples[before]).scale(1 - (place - before)).add(samples[before + 1], place - before);
    }

    private boolean staysNear(GroundMove[] followed, double leg) {
        GroundMove gap = new GroundMove();
        for (int i = 0; i < followed.length; i++) {
            at(i / (followed.length - 1.0), gap).add(followed[i], -1);
            if (gap.distance() > MOST_SWAY * leg || Math.abs(gap.yaw) > MOST_SWAY) {
                return false;
            }
        }
        return true;
    }

    /**
     * A motion starts with its root at the origin, unless it was captured far from there. A part of it, or its reverse,
     * starts wherever the hips have gone by then.
     */
    private static GroundMove start(HipTrack hips, double leg, boolean moves) {
        boolean far = new GroundMove().set(hips.atZero).add(hips.atRest, -1).distance() > leg;
        GroundMove home = far ? hips.atRest : hips.atZero;
        GroundMove start = new GroundMove().set(hips.samples[0]);
        double turned = HipTrack.wrapped(start.yaw - hips.atZero.yaw);
        start.yaw = Math.abs(turned) > LEAST_TURN ? turned : 0;
        start.then(-home.x, -home.z, 0);
        return moves || start.yaw != 0 || start.distance() > LEAST_TRAVEL * leg ? start : start.zero();
    }
}
