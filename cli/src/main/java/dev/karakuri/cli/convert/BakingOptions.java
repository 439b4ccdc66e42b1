package dev.karakuri.cli.convert;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.bake.BakeProgress;
import dev.karakuri.bake.MotionBaker;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.cli.console.Warnings;
import dev.karakuri.cli.input.ClipOptions;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.cli.options.BindingOptions;
import dev.karakuri.cli.options.FramesOption;
import dev.karakuri.cli.options.PhysicsOption;
import dev.karakuri.gltf.GlbAnimation;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;

/** The flags of the outputs that are baked from a model and its motions, and the checks that those share. */
final class BakingOptions {
    private static final int MOST_FRAMES = GlbAnimation.LONGEST_SECONDS * Motion.FRAMES_PER_SECOND;

    @Mixin
    FramesOption frames = new FramesOption();

    @Mixin
    PhysicsOption physics = new PhysicsOption();

    @Mixin
    BindingOptions binding = new BindingOptions();

    @Mixin
    ClipOptions clips = new ClipOptions();

    /** Fails unless the inputs make one file: of one model, and no longer than an hour. */
    void check(Inputs inputs, Path output, CommandLine command) throws AssetException {
        FrameRange range = frames.range();
        if (range != null && range.end() - range.start() > MOST_FRAMES) {
            throw new ParameterException(
                    command, "--frames spans more than an hour; need at most " + MOST_FRAMES + " frames");
        }
        if (inputs.models().size() > 1) {
            throw new ParameterException(
                    command,
                    output + " holds one model, and " + inputs.models().size()
                            + " were given; --motion FILE takes only a file's clips");
        }
        for (Input<Motion> motion : inputs.motions()) {
            if (range == null && motion.asset().lastFrame() > MOST_FRAMES) {
                throw new AssetException(
                        motion.name(),
                        "",
                        "runs to frame " + motion.asset().lastFrame()
                                + ", and an animation may last an hour; pick a part with --frames A:B");
            }
        }
    }

    /** A baker for the model, once the tracks that bind to nothing in it have been reported. */
    MotionBaker baker(CharacterModel model, Inputs inputs, BakeProgress progress, CommandLine command) {
        for (Input<Motion> motion : inputs.bodyMotions()) {
            Inputs.warnUnbound(model, motion, binding.looseNames(), command.getErr());
        }
        MotionBaker.Builder baker = MotionBaker.builder(model)
                .physics(physics.isOn())
                .looseNames(binding.looseNames())
                .fitLegs(binding.fit())
                .onWarning(Warnings.to(command))
                .onProgress(progress);
        FrameRange range = frames.range();
        if (range != null) {
            baker.range(range.startSeconds(), range.endSeconds());
        }
        return baker.build();
    }
}
