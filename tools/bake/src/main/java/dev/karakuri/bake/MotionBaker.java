package dev.karakuri.bake;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.bake.internal.keyframes.VmdCutter;
import dev.karakuri.bake.internal.keyframes.VmdRecorder;
import dev.karakuri.bake.internal.playback.ScenePlayers;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.gltf.GlbAnimation;
import dev.karakuri.gltf.GlbExporter;
import dev.karakuri.mmd.VmdDocument;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays motions on a model and records what IK and physics make of them as plain keys, for programs that have neither.
 * It needs no OpenGL. Immutable.
 *
 * <pre>{@code
 * VmdDocument baked = MotionBaker.builder(model).build().toVmd(List.of(dance));
 * AtomicFile.write(Path.of("baked.vmd"), baked::write);
 * }</pre>
 */
public final class MotionBaker {
    /** Seconds in which hair and cloth come to rest. */
    private static final double SETTLING = 10;

    /** Seconds of a motion for each step of progress. */
    private static final int PROGRESS_STEP = 20;

    private static final int MOST_FRAMES = GlbAnimation.LONGEST_SECONDS * Motion.FRAMES_PER_SECOND;

    private final CharacterModel model;
    private final @Nullable FrameRange range;
    private final boolean physics;
    private final boolean looseNames;
    private final boolean fitLegs;
    private final Consumer<String> warnings;
    private final BakeProgress progress;

    private MotionBaker(Builder builder) {
        model = builder.model;
        range = builder.range;
        physics = builder.physics;
        looseNames = builder.looseNames;
        fitLegs = builder.fitLegs;
        warnings = builder.warnings;
        progress = builder.progress;
    }

    /** Starts the options for a model. */
    public static Builder builder(CharacterModel model) {
        return new Builder(model);
    }

    /**
     * The part of a motion from one time up to, not including, another, moved to start at frame 0. It needs no model and
     * solves nothing. Keys inside keep their curves; a curve that an end cuts through gets a key on each frame.
     */
    public static VmdDocument cut(VmdDocument motion, double startSeconds, double endSeconds) {
        return VmdCutter.cut(motion, FrameRange.between(startSeconds, endSeconds));
    }

    /**
     * Records the motions, each playing over those before it, at 30 frames a second. The result switches off IK, and
     * physics if that was baked, and leaves appends and bone morphs to the player, so it gives the same pose on this model.
     * Camera and light keys are left out. A warning names the bones that a VMD file cannot name or pose.
     *
     * @throws IllegalArgumentException if the result would last more than an hour
     */
    public VmdDocument toVmd(List<Motion> motions) {
        int lastFrame = motions.stream().mapToInt(Motion::lastFrame).max().orElse(0);
        int steps = steps(lastFrame, Motion.FRAMES_PER_SECOND);
        int stride = PROGRESS_STEP * Motion.FRAMES_PER_SECOND;
        PhysicsEngine engine = engine();
        try (Puppet puppet = start(motions, engine);
                VmdRecorder recorder = new VmdRecorder(puppet, engine != null)) {
            progress.reached(0, steps / stride);
            recorder.record();
            for (int frame = 1; frame <= steps; frame++) {
                puppet.fastForward(1.0 / Motion.FRAMES_PER_SECOND);
                recorder.record();
                if (frame % stride == 0) {
                    progress.reached(frame / stride, steps / stride);
                }
            }
            return recorder.finish(warnings);
        }
    }

    /**
     * Adds a motion, with its camera, as an animation of a GLB file of this model, at the exporter's sample rate.
     *
     * @throws IllegalArgumentException if the exporter has another instance of the model, or the animation would last
     *     more than an hour
     */
    public void addTo(GlbExporter glb, Motion motion) {
        int rate = glb.sampleRate();
        int steps = steps(motion.lastFrame(), rate);
        GlbAnimation animation = glb.addAnimation(motion.name());
        if (motion.movesCharacter() || !(motion.hasCamera() || motion.hasLight())) {
            int stride = PROGRESS_STEP * rate;
            try (Puppet puppet = start(List.of(motion), engine())) {
                progress.reached(0, steps / stride);
                animation.record(puppet, (double) (steps % stride) / rate);
                for (int done = 1; done <= steps / stride; done++) {
                    animation.record(puppet, PROGRESS_STEP);
                    progress.reached(done, steps / stride);
                }
            }
        }
        if (motion.hasCamera()) {
            animation.setCamera(motion, startSeconds(), (double) steps / rate);
        }
    }

    private double startSeconds() {
        return range == null ? 0 : range.startSeconds();
    }

    /** The intervals between samples: up to the motion's last key, or to the last sample before the range's end. */
    private int steps(int lastFrame, int rate) {
        double length = range == null ? lastFrame : range.end() - range.start();
        if (length > MOST_FRAMES) {
            throw new IllegalArgumentException("that is " + Math.round(length)
                    + " frames, and a baked motion may last an hour; need a shorter range");
        }
        int steps = (int) Math.ceil(length * rate / Motion.FRAMES_PER_SECOND - 1e-6);
        return range == null ? steps : Math.max(0, steps - 1);
    }

    private @Nullable PhysicsEngine engine() {
        boolean hasBodies = model.rigidBodies().stream().anyMatch(RigidBody::isSimulated);
        return physics && (hasBodies || !model.springChains().isEmpty())
                ? ScenePlayers.engine(hasBodies, warnings)
                : null;
    }

    /** Physics runs from frame 0, so that a range holds what the whole motion holds there. */
    private Puppet start(List<Motion> motions, @Nullable PhysicsEngine engine) {
        Puppet puppet =
                Puppet.builder(model).looseNames(looseNames).fitLegs(fitLegs).build();
        puppet.setPhysics(engine);
        double duration = 0;
        for (int i = 0; i < motions.size(); i++) {
            (i == 0 ? puppet.baseLayer() : puppet.addLayer()).play(motions.get(i));
            duration = Math.max(duration, motions.get(i).duration());
        }
        double time = Math.min(startSeconds(), duration + SETTLING);
        // A seek settles hair and cloth in the first pose.
        puppet.seek(time > GlbAnimation.LONGEST_SECONDS ? time - SETTLING : 0);
        puppet.fastForward(time - puppet.time());
        return puppet;
    }

    /** The options of a {@link MotionBaker}. */
    public static final class Builder {
        private final CharacterModel model;
        private @Nullable FrameRange range;
        private boolean physics = true;
        private boolean looseNames;
        private boolean fitLegs;
        private Consumer<String> warnings = warning -> {};
        private BakeProgress progress = (done, total) -> {};

        private Builder(CharacterModel model) {
            this.model = Objects.requireNonNull(model, "model");
        }

        /** Bakes from one time up to, not including, another, in place of the whole motion. The result starts at 0. */
        public Builder range(double startSeconds, double endSeconds) {
            range = FrameRange.between(startSeconds, endSeconds);
            return this;
        }

        /** Sets whether hair and cloth swing, as they do by default. Physics runs from time 0, so ranges baked apart join. */
        public Builder physics(boolean physics) {
            this.physics = physics;
            return this;
        }

        /** Sets whether tracks also bind across letter widths and standard English names. */
        public Builder looseNames(boolean looseNames) {
            this.looseNames = looseNames;
            return this;
        }

        /** Sets whether a motion's movement is scaled by the model's leg length. */
        public Builder fitLegs(boolean fitLegs) {
            this.fitLegs = fitLegs;
            return this;
        }

        /** Sets who is told, in a sentence, of each thing that the result will lack. By default nobody is. */
        public Builder onWarning(Consumer<String> warnings) {
            this.warnings = Objects.requireNonNull(warnings, "warnings");
            return this;
        }

        /** Sets who is told how far the work has come. */
        public Builder onProgress(BakeProgress progress) {
            this.progress = Objects.requireNonNull(progress, "progress");
            return this;
        }

        /** The baker, which later changes to this builder do not reach. */
        public MotionBaker build() {
            return new MotionBaker(this);
        }
    }
}
