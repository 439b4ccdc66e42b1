package dev.karakuri.cli.convert;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.cli.output.Progress;
import dev.karakuri.cli.staging.FrameRange;
import dev.karakuri.content.Cat;
import dev.karakuri.gltf.GlbAnimation;
import dev.karakuri.gltf.GlbExporter;
import dev.karakuri.physics.BulletPhysics;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The .glb branch of {@code convert}, and its options: a model, with an animation baked from each motion. */
final class GlbOutput {
    /** Seconds in which hair and cloth come to rest. */
    private static final double SETTLING = 10;

    /** Seconds of an animation for each step of the progress bar, which a shorter one does not show. */
    private static final int PROGRESS_STEP = 20;

    @Option(
            names = "--frames",
            paramLabel = "A:B",
            converter = FrameRange.Converter.class,
            description = "For .glb: bake each motion from frame A up to, not including, B. Default: all of it.")
    @Nullable
    FrameRange frames;

    @Option(names = "--no-physics", description = "For .glb: leave hair and cloth to their keys.")
    boolean noPhysics;

    @Option(
            names = "--loose-names",
            description = "For .glb: also bind tracks across letter widths and standard English names.")
    boolean looseNames;

    @Option(names = "--fit", description = "For .glb: scale a motion's movement by the model's leg length.")
    boolean fit;

    @Option(names = "--fps", paramLabel = "N", description = "For .glb: samples a second, 1 to 240. Default: 120.")
    int fps = 120;

    @Option(
            names = "--tolerance",
            paramLabel = "METRES",
            description = "For .glb: how far dropping keys may move a joint or a vertex. Default: 0.0008.")
    float tolerance = 0.0008f;

    @Option(names = "--unlit", description = "For .glb: materials show their colours whatever the light.")
    boolean unlit;

    @Option(
            names = "--zoom",
            description = "For .glb: animate a camera's field of view, by an extension that not every reader takes.")
    boolean zoom;

    void write(InputOptions options, List<String> arguments, Path output, CommandLine command) throws IOException {
        checkOptions(command);
        PrintWriter err = command.getErr();
        Inputs inputs = Inputs.load(options, arguments, err, InputKind.MODEL, InputKind.MOTION, InputKind.POSE);
        if (inputs.models().size() > 1) {
            throw new ParameterException(
                    command, output + " holds one model, and " + inputs.models().size() + " were given");
        }
        Loaded<CharacterModel> model =
                inputs.models().isEmpty() ? Cat.model() : inputs.models().get(0).loaded();
        GlbExporter glb;
        try {
            glb = GlbExporter.builder(model)
                    .sampleRate(fps)
                    .tolerance(tolerance)
                    .unlit(unlit)
                    .zoom(zoom)
                    .build();
        } catch (IllegalArgumentException e) {
            throw new AssetException(inputs.models().get(0).name(), "", String.valueOf(e.getMessage()), e);
        }
        for (Input<Motion> motion : inputs.motions()) {
            if (steps(motion.asset()) > (long) GlbAnimation.LONGEST_SECONDS * fps) {
                throw new AssetException(
                        motion.name(),
                        "",
                        "runs to frame " + motion.asset().lastFrame()
                                + ", and an animation may last an hour; pick a part with --frames A:B");
            }
        }
        // Begun first, so that a bad path fails before the baking and not after it.
        try (AtomicFile file = AtomicFile.begin(output)) {
            addAnimations(glb, model.asset(), inputs, err);
            glb.write(file.stream());
            file.commit();
        }
        Inputs.warn(output.toString(), glb.warnings(), err);
    }

    private void checkOptions(CommandLine command) {
        if (fps < 1 || fps > GlbExporter.HIGHEST_SAMPLE_RATE) {
            throw new ParameterException(command, "--fps is " + fps + "; need 1 to " + GlbExporter.HIGHEST_SAMPLE_RATE);
        }
        if (!(tolerance >= 0 && Float.isFinite(tolerance))) {
            throw new ParameterException(command, "--tolerance is " + tolerance + "; need 0 or more metres");
        }
        int most = GlbAnimation.LONGEST_SECONDS * Motion.FRAMES_PER_SECOND;
        if (frames != null && frames.end() - frames.start() > most) {
            throw new ParameterException(command, "--frames spans more than an hour; need at most " + most + " frames");
        }
    }

    /** The character's animations go first, since viewers play the first. */
    private void addAnimations(GlbExporter glb, CharacterModel model, Inputs inputs, PrintWriter err) {
        List<Input<Motion>> bodies = inputs.bodyMotions();
        PhysicsEngine physics = bodies.isEmpty() ? null : physics(model, err);
        double start = frames == null ? 0 : frames.start() / Motion.FRAMES_PER_SECOND;
        for (Input<Motion> input : inputs.motions().stream()
                .sorted(Comparator.comparing(each -> !bodies.contains(each)))
                .toList()) {
            Motion motion = input.asset();
            GlbAnimation animation = glb.addAnimation(motion.name());
            if (bodies.contains(input)) {
                Inputs.warnUnbound(model, input, looseNames, err);
                try (Puppet puppet = Puppet.builder(model)
                        .looseNames(looseNames)
                        .fitLegs(fit)
                        .build()) {
                    puppet.setPhysics(physics);
                    playTo(puppet, motion, start);
                    record(puppet, animation, steps(motion), err);
                }
            }
            if (motion.hasCamera()) {
                animation.setCamera(motion, start, (double) steps(motion) / fps);
            }
            if (motion.hasLight()) {
                Inputs.warn(input.name(), List.of(Problem.warning("gltf-light", "its light keys are left out")), err);
            }
        }
    }

    /** Physics runs from frame 0, so that a range holds what the whole motion holds there. */
    private static void playTo(Puppet puppet, Motion motion, double seconds) {
        puppet.play(motion);
        double time = Math.min(seconds, motion.duration() + SETTLING);
        if (time > GlbAnimation.LONGEST_SECONDS) {
            puppet.seek(time - SETTLING);
        }
        puppet.fastForward(time - puppet.time());
    }

    private void record(Puppet puppet, GlbAnimation animation, long steps, PrintWriter err) {
        long stride = (long) PROGRESS_STEP * fps;
        try (Progress progress = new Progress(err, "baking", steps / stride)) {
            animation.record(puppet, (double) (steps % stride) / fps);
            for (long left = steps / stride; left > 0; left--) {
                animation.record(puppet, PROGRESS_STEP);
                progress.step();
            }
        }
    }

    /** The intervals between samples: up to the motion's last key, or to the last sample before the range's end. */
    private long steps(Motion motion) {
        double length = frames == null ? motion.lastFrame() : frames.end() - frames.start();
        long steps = (long) Math.ceil(length * fps / Motion.FRAMES_PER_SECOND - 1e-6);
        return frames == null ? steps : Math.max(0, steps - 1);
    }

    private @Nullable PhysicsEngine physics(CharacterModel model, PrintWriter err) {
        if (noPhysics || model.rigidBodies().stream().noneMatch(RigidBody::isSimulated)) {
            return null;
        }
        try {
            return BulletPhysics.engine();
        } catch (IllegalStateException e) {
            err.println("warning: hair and cloth will not swing: " + e.getMessage());
            return null;
        }
    }
}
