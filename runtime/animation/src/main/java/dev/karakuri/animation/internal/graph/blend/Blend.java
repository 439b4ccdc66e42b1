package dev.karakuri.animation.internal.graph.blend;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.internal.graph.clip.AnimatedRig;
import dev.karakuri.animation.internal.graph.clip.ClipSpec.Travel;
import dev.karakuri.animation.internal.graph.clip.FootProbe;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import dev.karakuri.animation.internal.graph.clip.MeasuredClip;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one state plays: a blend space, of which a single clip is the smallest. Immutable. */
public final class Blend {
    /** Below this stride, squared and in metres, the phase goes over to the clips' own pace. */
    private static final double STANDING = 1e-8;

    /** The most strides in a second, whatever speed is asked for. */
    private static final double FASTEST = 1000;

    /** What the axes of a space mean. */
    public enum Axes {
        ANY,
        SPEED,
        VELOCITY
    }

    public final boolean loops;
    public final boolean keepsMomentum;

    /** Whether it goes somewhere by steps, and so can take over another's phase. */
    public final boolean walks;

    public final boolean carriesBody;

    private final Axes axes;
    private final AnimatedRig rig;
    private final ClipGroup group;
    private final @Nullable SlipTable slips;

    public Blend(List<MeasuredClip> clips, BlendLayout layout, Axes axes, FootProbe probe) {
        this.axes = axes;
        rig = probe.rig;
        group = new ClipGroup(clips, layout);
        MeasuredClip first = clips.get(0);
        loops = first.spec.loops();
        keepsMomentum = first.spec.travel() == Travel.MOMENTUM;
        walks = !keepsMomentum && clips.stream().anyMatch(MeasuredClip::walks);
        carriesBody = keepsMomentum || clips.stream().anyMatch(clip -> clip.carriesBody || clip.travels());
        slips = walks && (clips.size() > 1 || first.inPlace) ? new SlipTable(group, probe) : null;
    }

    /** Units of phase in one pass. */
    public int period() {
        return group.period;
    }

    /** The paced clip by whose start the passes are counted. */
    public MeasuredClip lead() {
        int member = 0;
        while (!group.isPaced(member)) {
            member++;
        }
        return group.clips.get(member);
    }

    /** Fills in the mix at a point of the space, for a character of some size. */
    public Mix resolve(double x, double y, double scale, Mix mix) {
        double unit = axes == Axes.ANY ? 1 : scale;
        if (axes == Axes.VELOCITY) {
            group.layout.locateAlongRay(x / unit, y / unit, mix);
        } else {
            group.layout.locate(x / unit, y / unit, mix);
        }
        if (axes != Axes.ANY) {
            group.weighForSpeed(mix);
        }
        group.combine(mix);
        if (slips != null) {
            slips.correctStride(mix);
        }
        if (axes == Axes.VELOCITY) {
            rig.fromBody(x / unit, y / unit, mix.velocity);
            pace(mix.velocity.x * mix.stride.x + mix.velocity.z * mix.stride.z, mix);
            mix.velocity.yaw = mix.stride.yaw * mix.rate;
            return mix;
        }
        if (axes == Axes.SPEED) {
            pace(x / unit * signedLength(mix.stride, rig), mix);
        }
        mix.velocity.set(mix.stride).scale(mix.rate);
        return mix;
    }

    /** The length of a move, which is negative if it goes backwards rather than forwards or sideways. */
    public static double signedLength(GroundMove move, AnimatedRig rig) {
        return rig.forward(move) < -0.5 * move.distance() ? -move.distance() : move.distance();
    }

    /** Sets {@code dest} to the root's twist over some seconds from a phase on. The last is scratch space. */
    public GroundMove travel(Mix mix, double phase, double seconds, GroundMove dest, GroundMove scratch) {
        MeasuredClip first = group.clips.get(0);
        if (first.path.isSteady() || first.spec.travel() == Travel.GIVEN) {
            return dest.set(mix.velocity)
                    .scale(loops ? seconds : Math.max(0, Math.min(seconds, (1 - phase) / mix.rate)));
        }
        return first.path.between(phase, phase + seconds * mix.rate, loops, dest, scratch);
    }

    /** Sets {@code dest} to its pose laid over {@code below}, which must be another. */
    public void sample(Mix mix, double phase, double age, ClipSampler sampler, Pose below, Pose dest) {
        sampler.sample(group, mix, phase, age, below, dest);
        if (slips != null) {
            slips.findSway(phase, mix);
            sampler.sway(mix, dest);
        }
    }

    /** The clip at a corner of a mix. */
    public MeasuredClip clip(Mix mix, int corner) {
        return group.clip(mix, corner);
    }

    /** Whether that clip keeps to the phase, rather than to its own time. */
    public boolean isPaced(Mix mix, int corner) {
        return group.isPaced(group.member(mix, corner));
    }

    /** Sets the rate at which the stride covers what is asked for, given their dot product. */
    private static void pace(double dot, Mix mix) {
        double squared = mix.stride.x * mix.stride.x + mix.stride.z * mix.stride.z;
        mix.rate = Math.min(FASTEST, (Math.max(0, dot) + STANDING * mix.rate) / (squared + STANDING));
    }
}
