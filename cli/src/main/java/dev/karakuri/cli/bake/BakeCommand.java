package dev.karakuri.cli.bake;

import dev.karakuri.animation.Motion;
import dev.karakuri.bake.SpriteBaker;
import dev.karakuri.bake.spi.BakeLimits;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.cli.compose.SceneComposer;
import dev.karakuri.cli.compose.SceneInputs;
import dev.karakuri.cli.console.BakeProgressBar;
import dev.karakuri.cli.console.Warnings;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.options.FpsConverter;
import dev.karakuri.cli.options.FramesOption;
import dev.karakuri.cli.options.PictureSize;
import dev.karakuri.cli.options.SceneOptions;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karakuri bake}. */
@Command(
        name = "bake",
        description = "Draws a character's motions from several directions, or an effect, to a libGDX texture atlas.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri bake builtin:cat builtin:idle builtin:walk -o cat.atlas",
            "  karakuri bake model.pmx run.vmd --directions 4 --pitch 30 -o run.atlas",
            "  karakuri bake builtin:explosion --size 256x256 --fps 24 -o explosion.atlas"
        })
public final class BakeCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A model and its motions, each of which becomes an animation; or an effect.")
    List<String> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "SHEET.atlas",
            required = true,
            description = "The atlas. Its PNG pages are written beside it.")
    Path output = Path.of("");

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = PictureSize.Converter.class,
            description = "Of one frame before trimming, in pixels. Default: 128x128.")
    PictureSize size = new PictureSize(128, 128);

    @Mixin
    FramesOption frames = new FramesOption();

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = FpsConverter.class,
            description = "Sprites a second. Default: 12.")
    double fps = 12;

    @Option(
            names = "--directions",
            paramLabel = "N",
            description = "Evenly spaced, from facing the viewer towards facing right. Default: 8, or 1 for an effect.")
    @Nullable
    Integer directions;

    @Option(
            names = "--pitch",
            paramLabel = "DEGREES",
            description =
                    "How far the view looks down: 0 is from the side and 90 from above. Default: 10, or 0 for a 2D effect.")
    @Nullable
    Float pitch;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Override
    public Integer call() throws IOException {
        String fileName = String.valueOf(output.getFileName());
        require(fileName.toLowerCase(Locale.ROOT).endsWith(".atlas"), output + ": need a name that ends in .atlas");
        require(
                directions == null || (directions >= 1 && directions <= BakeLimits.MOST_DIRECTIONS),
                "--directions is " + directions + "; need 1 to " + BakeLimits.MOST_DIRECTIONS);
        require(pitch == null || Math.abs(pitch) <= 90, "--pitch is " + pitch + "; need -90 to 90 degrees");
        require(
                Math.max(size.width(), size.height()) <= BakeLimits.LONGEST_SPRITE_SIDE,
                "--size is past the " + BakeLimits.LONGEST_SPRITE_SIDE + " pixels a side that fit on a page");
        SpriteBaker.Builder sheet = sheet();
        addClips(SceneInputs.load(options, files, spec.commandLine()), sheet);
        try (BakeProgressBar progress = new BakeProgressBar(spec.commandLine().getErr(), "Baking")) {
            build(sheet.onProgress(progress)).write(output);
        }
        spec.commandLine().getOut().println(output);
        return 0;
    }

    private SpriteBaker.Builder sheet() {
        SpriteBaker.Builder sheet = SpriteBaker.builder()
                .size(size.width(), size.height())
                .framesPerSecond(fps)
                .physics(options.physics())
                .shadows(options.shadows())
                .onWarning(this::warn);
        FrameRange range = frames.range();
        if (range != null) {
            sheet.range(range.startSeconds(), range.endSeconds());
        }
        if (directions != null) {
            sheet.directions(directions);
        }
        if (pitch != null) {
            sheet.pitch(pitch);
        }
        return sheet;
    }

    private SpriteBaker build(SpriteBaker.Builder sheet) {
        try {
            return sheet.build();
        } catch (IllegalArgumentException tooMany) {
            throw new ParameterException(
                    spec.commandLine(), tooMany.getMessage() + "; choose some with --frames", tooMany);
        }
    }

    private void addClips(SceneInputs inputs, SpriteBaker.Builder dest) {
        Input<Scene> scene = inputs.scene();
        if (scene != null) {
            throw new ParameterException(
                    spec.commandLine(), scene.name() + " is a scene; bake takes models, motions and effects");
        }
        for (Input<Motion> motion : inputs.motions()) {
            if (motion.asset().movesCharacter()) {
                dest.clip(
                        motion.file().is(StandardFormats.GLTF) ? motion.asset().name() : stem(motion),
                        compose(inputs.withMotions(List.of(motion))));
            } else {
                warn(motion.name() + ": moves no character, so it is left out");
            }
        }
        if (inputs.motions().stream().noneMatch(motion -> motion.asset().movesCharacter())) {
            List<? extends Input<?>> subjects = inputs.models().isEmpty() ? inputs.effects() : inputs.models();
            require(!subjects.isEmpty(), "nothing to bake; need a model, a character's motion or an effect");
            dest.clip(stem(subjects.get(0)), compose(inputs.withMotions(List.of())));
        }
    }

    private static String stem(Input<?> input) {
        return SceneInputs.baseName(input.name()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    private Scene compose(SceneInputs inputs) {
        return SceneComposer.compose(inputs, options, this::warn);
    }

    private void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }

    private void warn(String message) {
        Warnings.to(spec.commandLine()).accept(message);
    }
}
