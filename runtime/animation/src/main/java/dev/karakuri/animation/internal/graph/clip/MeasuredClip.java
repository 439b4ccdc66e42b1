package dev.karakuri.animation.internal.graph.clip;

import dev.karakuri.animation.internal.graph.clip.ClipSpec.Travel;

/** A clip, and all that its keys say about how it moves one model. Immutable. */
public final class MeasuredClip {
    private static final int STEPS_PER_SECOND = 80;
    private static final int LEAST_STEPS = 64;
    private static final int MOST_STEPS = 2048;

    /** Feet that push the body less far in a stride, in legs, are marking time. */
    private static final double LEAST_STRIDE = 0.15;

    /** Its place among all of a graph's clips. */
    public final int index;

    public final ClipSpec spec;
    public final RootPath path;
    public final Gait gait;
    public final ClipEvents events;

    /** The root's steady twist for one unit of phase. Never written. */
    public final GroundMove stride;

    /** Units of phase in a second, at its own pace. */
    public final double cadence;

    /** Whether it was made in place, so that only its feet say how far it goes. */
    public final boolean inPlace;

    /** Whether it moves the hips, and so has a say in the root motion of the layers below it. */
    public final boolean carriesBody;

    /** A clip that is {@code blended} in a space is given a steady path. */
    public MeasuredClip(int index, ClipSpec spec, boolean blended, FootProbe probe) {
        this.index = index;
        this.spec = spec;
        AnimatedRig rig = probe.rig;
        ClipReader reader = probe.readerOf(spec);
        HipTrack hips = new HipTrack(spec, rig, reader);
        carriesBody = hips.carriesBody;
        events = new ClipEvents(spec);
        RootPath found = spec.travel() == Travel.NONE
                ? RootPath.none()
                : RootPath.of(hips, spec, rig.leg, blended || (spec.loops() && spec.travel() == Travel.GIVEN));
        path = found;
        GroundMove pass = found.twist();
        Gait rhythm = Gait.NONE;
        boolean pushed = false;
        if (spec.loops() && found.isSteady() && !spec.isPose()) {
            int steps = (int) Math.max(LEAST_STEPS, Math.min(MOST_STEPS, (spec.to() - spec.from()) * STEPS_PER_SECOND));
            Footfalls feet = probe.measure((share, dest) -> reader.sample(share, found, dest), steps, pass);
            rhythm = Gait.of(feet);
            pushed = spec.travel() == Travel.MEASURED
                    && !found.moves()
                    && rhythm.steps()
                    && feet.agreement > Gait.AGREEING
                    && feet.totalSlip().distance() > LEAST_STRIDE * rig.leg * rhythm.strides();
            pass = pushed ? feet.totalSlip() : pass;
        }
        if (spec.travel() == Travel.GIVEN) {
            rig.fromBody(spec.right(), spec.forward(), pass).scale(spec.length());
        }
        gait = rhythm;
        inPlace = pushed;
        stride = pass.scale(1.0 / gait.strides());
        cadence = gait.strides() / spec.length();
    }

    public boolean travels() {
        return stride.distance() > 0 || stride.yaw != 0;
    }

    /** Whether it goes somewhere by steps. */
    public boolean walks() {
        return gait.steps() && travels();
    }

    /** The root's twist in a second, at its own pace. */
    public GroundMove velocity() {
        return new GroundMove().set(stride).scale(cadence);
    }

    /** Whether its events and another clip's can change places at a phase. */
    public boolean agreesAt(double phase, MeasuredClip other) {
        return events.agreeAt(phase, gait, other.events, other.gait);
    }
}
