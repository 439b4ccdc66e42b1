package dev.karakuri.cli.convert;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.bake.MotionBaker;
import dev.karakuri.cli.console.BakeProgressBar;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.content.Cat;
import dev.karakuri.gltf.GlbExporter;
import dev.karakuri.gltf.GltfDocument;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The .glb branch of {@code convert}, and its options: a model, with an animation baked from each motion. */
final class GlbOutput {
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

    @Option(
            names = "--max-morphs",
            paramLabel = "N",
            description = "For .glb: keep in each mesh only the N morphs that the clips use most.")
    int maxMorphs = Integer.MAX_VALUE;

    void write(InputOptions options, BakingOptions baking, List<String> arguments, Path output, CommandLine command)
            throws IOException {
        checkOptions(command);
        PrintWriter err = command.getErr();
        Inputs inputs = Inputs.load(
                options, baking.clips.orAll(), arguments, err, InputKind.MODEL, InputKind.MOTION, InputKind.POSE);
        baking.check(inputs, output, command);
        Loaded<CharacterModel> model =
                inputs.models().isEmpty() ? Cat.model() : inputs.models().get(0).loaded();
        GltfDocument source =
                inputs.models().isEmpty() ? null : inputs.models().get(0).file().gltf();
        // A model's own clips are copied key for key, unless some of them were picked or all are to be cut.
        boolean picked =
                inputs.motions().stream().anyMatch(motion -> motion.asset().sourceModel() == model.asset());
        boolean cut = baking.frames.range() != null;
        GlbExporter glb;
        try {
            GlbExporter.Builder exporter = GlbExporter.builder(model);
            glb = (source == null ? exporter : exporter.source(source))
                    .keepClips(!picked && !cut)
                    .maxMorphs(maxMorphs)
                    .sampleRate(fps)
                    .tolerance(tolerance)
                    .unlit(unlit)
                    .zoom(zoom)
                    .build();
        } catch (IllegalArgumentException e) {
            throw new AssetException(inputs.models().get(0).name(), "", String.valueOf(e.getMessage()), e);
        }
        // Begun first, so that a bad path fails before the baking and not after it.
        try (AtomicFile file = AtomicFile.begin(output);
                BakeProgressBar progress = new BakeProgressBar(err, "baking")) {
            MotionBaker baker = baking.baker(model.asset(), inputs, progress, command);
            addAnimations(glb, baker, inputs, err);
            if (cut && !picked) {
                model.asset().clips().forEach(clip -> baker.addTo(glb, clip));
            }
            glb.write(file.stream());
            file.commit();
        }
        Inputs.warn(output.toString(), glb.warnings(), err);
    }

    private void checkOptions(CommandLine command) {
        if (fps < 1 || fps > GlbExporter.HIGHEST_SAMPLE_RATE) {
            throw new ParameterException(command, "--fps is " + fps + "; need 1 to " + GlbExporter.HIGHEST_SAMPLE_RATE);
        }
        if (maxMorphs < 0) {
            throw new ParameterException(command, "--max-morphs is " + maxMorphs + "; need 0 or more");
        }
        if (!(tolerance >= 0 && Float.isFinite(tolerance))) {
            throw new ParameterException(command, "--tolerance is " + tolerance + "; need 0 or more metres");
        }
    }

    /** The character's animations go first, since viewers play the first. */
    private static void addAnimations(GlbExporter glb, MotionBaker baker, Inputs inputs, PrintWriter err) {
        List<Input<Motion>> bodies = inputs.bodyMotions();
        for (Input<Motion> input : inputs.motions().stream()
                .sorted(Comparator.comparing(each -> !bodies.contains(each)))
                .toList()) {
            baker.addTo(glb, input.asset());
            if (input.asset().hasLight()) {
                Inputs.warn(input.name(), List.of(Problem.warning("gltf-light", "its light keys are left out")), err);
            }
        }
    }
}
