package dev.karakuri.cli.convert;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.content.Builtins;
import dev.karakuri.effects.Effects;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.particles.Effect;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes files in another format, which the output's extension names. */
@Command(
        name = "convert",
        description = {
            "Writes files in the format that OUT's extension names:",
            "  .glb   a model for other engines, with an animation baked from each motion",
            "  .pmx   a PMD or PMX model, with its textures beside it",
            "  .vmd   any motion or a pose; with a model, its IK and physics baked to keys",
            "  .json  an effect of any format, or builtin:forest",
            "  .png   an image of any format"
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri convert model.pmx dance.vmd camera.vmd -o dance.glb",
            "  karakuri convert avatar.vrm --motion knight.glb --clip Idle --clip Running_A -o avatar.glb",
            "  karakuri convert model.pmx dance.vmd --frames 0:300 -o baked.vmd",
            "  karakuri convert old.pmd -o new.pmx",
            "  karakuri convert pose.vpd -o pose.vmd",
            "  karakuri convert fire.pex -o fire.json",
            "  karakuri convert builtin:cat -o cat.pmx"
        })
public final class ConvertCommand implements Callable<Integer> {
    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A file, ZIP#entry or builtin:NAME.")
    List<String> arguments = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write.")
    Path output = Path.of("");

    @Option(names = "--no-textures", description = "Do not put a .pmx model's textures beside it.")
    boolean noTextures;

    @Mixin
    BakingOptions baking = new BakingOptions();

    @Mixin
    GlbOutput glb = new GlbOutput();

    @Mixin
    InputOptions input = new InputOptions();

    @Override
    public Integer call() throws IOException {
        if (arguments.isEmpty() && baking.clips.motionFiles().isEmpty()) {
            throw usage("Missing required parameter: 'FILE'");
        }
        String name = Bytes.nameOf(output).toLowerCase(Locale.ROOT);
        String extension = name.substring(Math.max(0, name.lastIndexOf('.')));
        InPlace.allowIfSameFormat(input, arguments, output, extension);
        switch (extension) {
            case ".glb" ->
                glb.write(
                        input,
                        baking,
                        arguments,
                        output,
                        Objects.requireNonNull(spec).commandLine());
            case ".pmx" -> PmxOutput.write(onlyInput(InputKind.MODEL), output, !noTextures, err());
            case ".vmd" -> writeVmd();
            case ".json" -> writeJson(onlyInput(InputKind.EFFECT, InputKind.SCENE));
            case ".png" ->
                AtomicFile.write(
                        output,
                        Images.encodePng(onlyInput(InputKind.IMAGE).image().asset()));
            default -> throw usage("-o is " + output + "; need a name that ends in .glb, .pmx, .vmd, .json or .png");
        }
        return 0;
    }

    private void writeVmd() throws IOException {
        InputFile only = arguments.size() == 1 && !baking.clips.isGiven() ? input.open(arguments.get(0)) : null;
        if (only != null && !only.is(StandardFormats.GLTF) && !only.is(StandardFormats.BVH)) {
            VmdOutput.copy(require(only, InputKind.MOTION, InputKind.POSE), baking.frames.range(), output, err());
        } else {
            VmdOutput.bake(
                    input,
                    baking,
                    arguments,
                    output,
                    Objects.requireNonNull(spec).commandLine());
        }
    }

    private void writeJson(InputFile file) throws IOException {
        if (file.kind() == InputKind.SCENE) {
            if (file.location() != null) {
                throw new AssetException(file.name(), "", "is a scene, and JSON already; need an effect");
            }
            AtomicFile.write(output, Builtins.forestJson());
            return;
        }
        Loaded<Effect> effect = file.effect();
        Inputs.warn(file.name(), effect.warnings(), err());
        try {
            AtomicFile.write(output, Effects.toJson(effect));
        } catch (IllegalArgumentException e) {
            throw new AssetException(file.name(), "", "cannot be written as JSON: " + e.getMessage(), e);
        }
    }

    private InputFile onlyInput(InputKind... accepted) throws AssetException {
        if (baking.frames.range() != null) {
            throw usage("--frames cuts only a .glb or a .vmd file; " + output + " would hold everything");
        }
        if (baking.clips.isGiven()) {
            throw usage("--motion and --clip go only into a .glb or a .vmd file; " + output + " holds no motion");
        }
        if (arguments.size() > 1) {
            throw usage(output + " is made from one file, and " + arguments.size() + " were given");
        }
        return require(input.open(arguments.get(0)), accepted);
    }

    private static InputFile require(InputFile file, InputKind... accepted) throws AssetException {
        if (!List.of(accepted).contains(file.kind())) {
            throw file.wrongKind(accepted);
        }
        return file;
    }

    private PrintWriter err() {
        return Objects.requireNonNull(spec).commandLine().getErr();
    }

    private ParameterException usage(String message) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }
}
