package dev.karakuri.cli.bake;

import dev.karakuri.animation.Motion;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.output.Progress;
import dev.karakuri.cli.output.StagedFiles;
import dev.karakuri.cli.staging.Cast;
import dev.karakuri.cli.staging.Composer;
import dev.karakuri.cli.staging.FrameRange;
import dev.karakuri.cli.staging.Moments;
import dev.karakuri.cli.staging.PictureSize;
import dev.karakuri.cli.staging.SceneOptions;
import dev.karakuri.cli.staging.Subject;
import dev.karakuri.cli.staging.Warnings;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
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
    private static final int USUAL_DIRECTIONS = 8;
    private static final float USUAL_PITCH = 10;
    private static final int MOST_DIRECTIONS = 360;
    private static final int LONGEST_SIDE = 4092;
    private static final int MOST_SPRITES = 100_000;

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

    @Option(
            names = "--frames",
            paramLabel = "A:B",
            converter = FrameRange.Converter.class,
            description = "MMD frames, 30 a second, from A up to, not including, B. Default: each whole motion.")
    @Nullable
    FrameRange frames;

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = Moments.FpsConverter.class,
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
                directions == null || (directions >= 1 && directions <= MOST_DIRECTIONS),
                "--directions is " + directions + "; need 1 to " + MOST_DIRECTIONS);
        require(pitch == null || Math.abs(pitch) <= 90, "--pitch is " + pitch + "; need -90 to 90 degrees");
        require(
                Math.max(size.width(), size.height()) <= LONGEST_SIDE,
                "--size is past the " + LONGEST_SIDE + " pixels a side that fit on a page");
        List<Clip> clips = clips(options.load(files, spec.commandLine()));
        SpriteView view = view(clips.get(0).scene());
        long sprites = clips.stream().mapToLong(clip -> clip.moments().count()).sum() * view.directions();
        require(
                sprites <= MOST_SPRITES,
                "that makes " + sprites + " sprites, and a sheet holds " + MOST_SPRITES
                        + "; choose some with --frames");
        try (StagedFiles staged = StagedFiles.beside(output)) {
            clips.forEach(clip -> Subject.outline(clip.scene(), options, clip.moments(), true, view::include));
            draw(clips, view, sprites).writeTo(staged, output);
            staged.commit();
        }
        spec.commandLine().getOut().println(output);
        return 0;
    }

    private List<Clip> clips(Cast cast) {
        Input<Scene> scene = cast.scene();
        if (scene != null) {
            throw new ParameterException(
                    spec.commandLine(), scene.name() + " is a scene; bake takes models, motions and effects");
        }
        List<Clip> clips = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Input<Motion> motion : cast.motions()) {
            if (motion.asset().movesCharacter()) {
                String name = stem(motion);
                for (int copy = 2; !names.add(Atlas.safeName(name)); copy++) {
                    name = stem(motion) + copy;
                }
                clips.add(clip(name, cast.withMotions(List.of(motion))));
            } else {
                warn(motion.name() + ": moves no character, so it is left out");
            }
        }
        if (clips.isEmpty()) {
            List<? extends Input<?>> subjects = cast.models().isEmpty() ? cast.effects() : cast.models();
            require(!subjects.isEmpty(), "nothing to bake; need a model, a character's motion or an effect");
            clips.add(clip(stem(subjects.get(0)), cast.withMotions(List.of())));
        }
        return clips;
    }

    private static String stem(Input<?> input) {
        return Cast.baseName(input.name()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    private Clip clip(String name, Cast cast) {
        return Clip.of(Atlas.safeName(name), Composer.compose(cast, options, this::warn), frames, fps);
    }

    private SpriteView view(Scene scene) {
        boolean effectAlone = scene.performers().isEmpty();
        boolean flat = effectAlone
                && scene.cues().stream().allMatch(cue -> cue.effect().asset().isPlanar());
        return new SpriteView(
                size,
                directions != null ? directions : effectAlone ? 1 : USUAL_DIRECTIONS,
                pitch != null ? pitch : flat ? 0 : USUAL_PITCH);
    }

    private Atlas draw(List<Clip> clips, SpriteView view, long sprites) throws IOException {
        Atlas atlas = new Atlas(size.width(), size.height(), view.pivotX(), view.pivotY());
        try (Offscreen gl = Offscreen.open();
                SpriteRenderer renderer = new SpriteRenderer(gl, size, view, options.shadows());
                Progress progress = new Progress(spec.commandLine().getErr(), "Baking", sprites)) {
            for (Clip clip : clips) {
                renderer.add(clip.scene());
                try (ScenePlayer player =
                        options.play(clip.scene(), clip.moments().seconds(0), this::warn)) {
                    for (int index = 0; index < clip.moments().count(); index++) {
                        player.playTo(clip.moments().seconds(index));
                        for (int direction = 0; direction < view.directions(); direction++) {
                            String name = view.directions() == 1 ? clip.name() : clip.name() + "-" + direction;
                            atlas.add(name, index, renderer.take(player, direction));
                            progress.step();
                        }
                    }
                }
            }
        }
        return atlas;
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
