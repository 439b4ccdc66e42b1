package dev.karakuri.animation.graph;

import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.animation.internal.graph.blend.Blend;
import dev.karakuri.animation.internal.graph.blend.Blend.Axes;
import dev.karakuri.animation.internal.graph.blend.BlendLayout;
import dev.karakuri.animation.internal.graph.clip.AnimatedRig;
import dev.karakuri.animation.internal.graph.clip.FootProbe;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import dev.karakuri.animation.internal.graph.clip.MeasuredClip;
import java.util.ArrayList;
import java.util.List;

/** Measures what each state plays, and refuses what could not be played. */
final class BlendCompiler {
    /** Clips whose own speeds are nearer than this, in metres a second, are at one place. */
    private static final double SAME_SPEED = 0.005;

    /** Every clip so far, each at its index. */
    final List<MeasuredClip> clips = new ArrayList<>();

    private final AnimatedRig rig;
    private final FootProbe probe;

    BlendCompiler(AnimatedRig rig) {
        this.rig = rig;
        probe = new FootProbe(rig);
    }

    Blend compile(AnimatorState state) {
        if (!(state instanceof BlendSpace space)) {
            return new Blend(List.of(measure((Clip) state, false)), BlendLayout.line(0), Axes.ANY, probe);
        }
        if (space.points.isEmpty()) {
            throw new IllegalArgumentException("\"" + space + "\" has no clips");
        }
        List<MeasuredClip> members = new ArrayList<>();
        double[] xs = new double[space.points.size()];
        double[] ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            BlendSpace.Point point = space.points.get(i);
            members.add(measure(point.clip(), true));
            GroundMove velocity = members.get(i).velocity();
            xs[i] = switch (space.axes) {
                case ANY -> point.x();
                case SPEED -> Blend.signedLength(velocity, rig);
                case VELOCITY -> rig.right(velocity);
            };
            ys[i] = space.axes == Axes.VELOCITY ? rig.forward(velocity) : point.y();
            requireOwnPlace(space, i, xs, ys);
        }
        BlendLayout layout =
                space.y == null ? BlendLayout.line(xs) : BlendLayout.plane(xs, ys, space.axes == Axes.VELOCITY);
        for (int i = 0; i < xs.length; i++) {
            if (!layout.uses(i)) {
                throw new IllegalArgumentException(
                        "in \"" + space + "\", \"" + space.points.get(i).clip()
                                + "\" makes no triangle with other clips; add one off their line, or blend by one parameter");
            }
        }
        return new Blend(members, layout, space.axes, probe);
    }

    private MeasuredClip measure(Clip clip, boolean blended) {
        Motion motion = clip.spec.motion();
        if (motion.movesCharacter() && MotionBinding.of(rig.model, motion, true).boundTrackCount() == 0) {
            throw new IllegalArgumentException("\"" + clip + "\" moves nothing of " + rig.model
                    + ": none of its tracks has a name of that model's, and it cannot be retargeted");
        }
        MeasuredClip measured = new MeasuredClip(clips.size(), clip.spec, blended, probe);
        clips.add(measured);
        return measured;
    }

    private static void requireOwnPlace(BlendSpace space, int point, double[] xs, double[] ys) {
        boolean measured = space.axes != Axes.ANY;
        for (int other = 0; other < point; other++) {
            if (Math.abs(xs[other] - xs[point]) + Math.abs(ys[other] - ys[point]) <= (measured ? SAME_SPEED : 1e-9)) {
                String place = space.y == null
                        ? rounded(xs[point])
                        : "(" + rounded(xs[point]) + ", " + rounded(ys[point]) + ")";
                throw new IllegalArgumentException("in \"" + space + "\", \""
                        + space.points.get(other).clip() + "\" and \""
                        + space.points.get(point).clip() + "\" are both at " + place
                        + (measured ? " m/s; if that is wrong, give the right one with Clip.withVelocity" : ""));
            }
        }
    }

    private static String rounded(double value) {
        return Double.toString(Math.round(100 * value) / 100.0);
    }
}
