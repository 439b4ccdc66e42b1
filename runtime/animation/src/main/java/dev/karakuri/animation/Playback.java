package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.naming.HumanoidNames;
import dev.karakuri.animation.internal.sampling.EventSource;
import dev.karakuri.animation.internal.sampling.MotionSampler;
import dev.karakuri.animation.internal.sampling.RootMotionExtractor;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * One playing of a motion on a puppet. It starts at time 0, at normal speed, and holds its last pose at the end. Once
 * another has replaced it and the fade is over, it no longer affects the puppet. For the puppet's thread.
 */
public final class Playback {
    /** Rounding in a sum of times must not move an event or a loop's end to another update. */
    private static final double SLACK = 1e-9;

    /** An update that spans more loops than this reports only the events of the last ones. */
    private static final int MOST_LOOPS_REPORTED = 1000;

    private final Puppet puppet;
    private final Motion motion;
    private final MotionBinding binding;
    private final MotionSampler sampler;

    /** What it plays in place of the motion, which is then empty; usually null. */
    private final @Nullable PoseSource source;

    private final boolean onBaseLayer;
    private final double fadeStart;
    private double fadeSeconds;

    /** The motion's time, with every loop counted, is a linear function of the puppet's clock through this point. */
    private double anchorClock;

    private double anchorTime;
    private double speed = 1;
    private boolean looping;
    private boolean startUnreported = true;
    private @Nullable RootMotionExtractor rootMotion;

    Playback(Puppet puppet, Motion motion, @Nullable PoseSource source, double fadeSeconds, boolean onBaseLayer) {
        this.puppet = puppet;
        this.motion = motion;
        this.fadeSeconds = fadeSeconds;
        this.onBaseLayer = onBaseLayer;
        this.source = source;
        binding = MotionBinding.of(puppet.model(), motion, puppet.looseNames);
        sampler = binding.sampler(puppet.fitLegs);
        fadeStart = puppet.time();
        anchorClock = puppet.time();
    }

    /** What it plays. */
    public Motion motion() {
        return motion;
    }

    /** Which of the motion's tracks drive this model, and which do not. */
    public MotionBinding binding() {
        return binding;
    }

    /** Seconds from the motion's start, up to its duration. */
    public double time() {
        return within(unwrapped(puppet.time()));
    }

    /** Whether it has reached the end and does not loop. */
    public boolean isFinished() {
        return !looping && unwrapped(puppet.time()) >= motion.duration() - SLACK;
    }

    /** Seconds of the motion for each second of the puppet. */
    public double speed() {
        return speed;
    }

    /** Sets the speed from now on, 0 or more; 0 pauses it. */
    public Playback setSpeed(double speed) {
        Require.notNegative("speed", speed);
        anchor(unwrapped(puppet.time()));
        this.speed = speed;
        return this;
    }

    /** Whether it starts again at the end. */
    public boolean isLooping() {
        return looping;
    }

    /** Sets whether it starts again at the end. The last frame and the first are then the same moment. */
    public Playback setLooping(boolean looping) {
        anchor(time());
        this.looping = looping;
        return this;
    }

    /**
     * Sets whether the motion's travel over the ground moves the puppet's root instead of its bones, so that a looping
     * walk goes on and on. It travels as far as the layers above leave the hips to it. Turning stays in the bones; steer with {@link RootTransform#setYaw}.
     *
     * @throws IllegalStateException if it does not play on the base layer
     */
    public Playback setRootMotion(boolean rootMotion) {
        if (rootMotion && !onBaseLayer) {
            throw new IllegalStateException("only a motion on the base layer can move the root");
        }
        this.rootMotion = rootMotion
                ? new RootMotionExtractor(puppet.model().rig, hips(puppet.model()), sampler, motion.duration())
                : null;
        puppet.invalidate();
        return this;
    }

    /** Jumps to {@code seconds} from the motion's start, without moving the root or reporting the events in between. */
    public Playback seek(double seconds) {
        anchor(Require.notNegative("seconds", seconds));
        startUnreported = true;
        return this;
    }

    /** Puts it where it would be had it played from the clock's zero, with its fade over. */
    void restartFromZero() {
        anchorClock = 0;
        anchorTime = 0;
        fadeSeconds = 0;
        startUnreported = true;
    }

    /** How far it has faded in, from 0 to 1, starting and ending gently. */
    float fade(double clock) {
        if (fadeSeconds == 0 || clock >= fadeEnd() - SLACK) {
            return 1;
        }
        float share = (float) Math.max(0, (clock - fadeStart) / fadeSeconds);
        return share * share * (3 - 2 * share);
    }

    double fadeEnd() {
        return fadeSeconds == 0 ? 0 : fadeStart + fadeSeconds;
    }

    void sample(double clock, Pose dest) {
        if (source != null) {
            source.sample(clock, dest);
            return;
        }
        double seconds = within(unwrapped(clock));
        sampler.sample(seconds, dest.buffer);
        if (rootMotion != null) {
            rootMotion.remove(seconds, dest.buffer);
        }
    }

    /** The bone whose keys carry the travel that moves the root, or -1 without root motion. */
    int carrier() {
        return rootMotion == null ? -1 : rootMotion.carrier;
    }

    boolean drives(int bone) {
        return source != null || sampler.motion.drives(bone);
    }

    /** Adds {@code share} of the travel that {@link #sample} took out of a parentless bone to it again. */
    void giveBack(double clock, double share, int bone, PoseBuffer pose) {
        if (rootMotion != null) {
            rootMotion.shift(bone, (float) share * rootMotion.progress(within(unwrapped(clock))), pose);
        }
    }

    /** Notes that an update has passed the time at which it started or was sought. */
    void passStart() {
        startUnreported = false;
    }

    /** Adds {@code share} of the travel from the motion's start up to a clock time, in model space. */
    void addTravel(double clock, double share, Vector3d dest) {
        if (rootMotion != null) {
            double time = unwrapped(clock);
            double distance = loops(time) * rootMotion.length + rootMotion.progress(within(time));
            dest.add(share * distance * rootMotion.directionX, 0, share * distance * rootMotion.directionZ);
        }
    }

    /** Adds the names of the events passed after one clock time, up to and including another. */
    void reportEvents(double fromClock, double toClock, List<String> dest) {
        if (source instanceof EventSource reporter) {
            reporter.reportEvents(toClock, dest);
            return;
        }
        double from = unwrapped(fromClock) + (startUnreported ? -SLACK : SLACK);
        double to = unwrapped(toClock) + SLACK;
        List<Motion.Mark> marks = motion.marks;
        if (marks.isEmpty()) {
            return;
        }
        double lastLoop = loops(to);
        for (int back = (int) Math.min(lastLoop - Math.max(0, loops(from) - 1), MOST_LOOPS_REPORTED);
                back >= 0;
                back--) {
            for (int i = 0; i < marks.size(); i++) {
                double time =
                        (lastLoop - back) * motion.duration() + marks.get(i).seconds();
                if (time > from && time <= to) {
                    dest.add(marks.get(i).name());
                }
            }
        }
    }

    /** The bone whose way over the ground is the body's: in an unknown rig, the topmost that the motion moves. */
    private int hips(CharacterModel model) {
        int groove = HumanoidNames.groove(model.names);
        int center = groove >= 0 ? groove : model.humanoid().center();
        if (center >= 0 || model.rig.boneCount == 0) {
            return center;
        }
        return IntStream.of(model.rig.order)
                .filter(sampler.motion.channels::translates)
                .findFirst()
                .orElse(model.rig.order[0]);
    }

    private void anchor(double time) {
        anchorTime = time;
        anchorClock = puppet.time();
        puppet.invalidate();
    }

    private double unwrapped(double clock) {
        return Math.min(anchorTime + (clock - anchorClock) * speed, Float.MAX_VALUE);
    }

    private double loops(double time) {
        return looping && motion.duration() > 0 ? Math.floor((time + SLACK) / motion.duration()) : 0;
    }

    private double within(double time) {
        return Math.max(0, Math.min(time - loops(time) * motion.duration(), motion.duration()));
    }
}
