package dev.karakuri.cli.convert;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Loaded;
import dev.karakuri.bake.MotionBaker;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.cli.console.BakeProgressBar;
import dev.karakuri.cli.console.Warnings;
import dev.karakuri.cli.input.Documents;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.mmd.VmdDocument;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The .vmd branch of {@code convert}: one motion as its file has it, or motions baked on a model. */
final class VmdOutput {
    private VmdOutput() {}

    /** Writes the motion's own keys: all, or those of {@code range}. */
    static void copy(InputFile file, @Nullable FrameRange range, Path output, PrintWriter err) throws IOException {
        Loaded<VmdDocument> motion = Documents.motion(file);
        Inputs.warn(file.name(), motion.warnings(), err);
        VmdDocument kept = range == null
                ? motion.asset()
                : MotionBaker.cut(motion.asset(), range.startSeconds(), range.endSeconds());
        AtomicFile.write(output, kept::write);
    }

    static void bake(
            InputOptions options, BakingOptions baking, List<String> arguments, Path output, CommandLine command)
            throws IOException {
        Inputs inputs = Inputs.load(
                options, baking.clips, arguments, command.getErr(), InputKind.MODEL, InputKind.MOTION, InputKind.POSE);
        baking.check(inputs, output, command);
        Input<CharacterModel> model =
                inputs.models().isEmpty() ? null : inputs.models().get(0);
        List<Motion> motions = inputs.bodyMotions().stream().map(Input::asset).toList();
        if (motions.isEmpty()
                && model != null
                && inputs.motions().isEmpty()
                && model.file().is(StandardFormats.GLTF)) {
            Loaded<Motion> first = model.file().asMotion().motion();
            Inputs.warnUnbound(
                    CharacterModel.standardMmdSkeleton(), new Input<>(model.file(), first), false, command.getErr());
            motions = List.of(first.asset());
        }
        if (motions.isEmpty() || (model == null && motions.stream().allMatch(motion -> motion.sourceModel() == null))) {
            throw new ParameterException(
                    command,
                    output + " is made from one file, and " + arguments.size()
                            + " were given; only a model and its motions are baked together");
        }
        // The tracks of a VMD file go by MikuMikuDance's bones, which a glTF model does not have.
        CharacterModel skeleton = model == null || model.file().is(StandardFormats.GLTF)
                ? CharacterModel.standardMmdSkeleton()
                : model.asset();
        for (Input<Motion> motion : inputs.motions()) {
            if (motion.asset().hasCamera() || motion.asset().hasLight()) {
                Warnings.to(command)
                        .accept(motion.name() + ": its camera and light keys are left out; convert it alone");
            }
        }
        // Begun first, so that a bad path fails before the baking and not after it.
        try (AtomicFile file = AtomicFile.begin(output);
                BakeProgressBar progress = new BakeProgressBar(command.getErr(), "baking")) {
            baking.baker(skeleton, inputs, progress, command).toVmd(motions).write(file.stream());
            file.commit();
        }
    }
}
