package dev.karakuri.cli.render;

import dev.karakuri.animation.Motion;
import dev.karakuri.bake.VideoBaker;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.bake.spi.OutputKind;
import dev.karakuri.bake.spi.SampleTimes;
import dev.karakuri.cli.compose.SceneComposer;
import dev.karakuri.cli.compose.SceneInputs;
import dev.karakuri.cli.console.BakeProgressBar;
import dev.karakuri.cli.console.Warnings;
import dev.karakuri.cli.options.FpsConverter;
import dev.karakuri.cli.options.FrameConverter;
import dev.karakuri.cli.options.FramesOption;
import dev.karakuri.cli.options.PictureSize;
import dev.karakuri.cli.options.SceneOptions;
import dev.karakuri.cli.options.ViewOptions;
import dev.karakuri.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

/** {@code karakuri render}. */
@Command(
        name = "render",
        description = "Draws models, motions, effects and scenes to a picture or a video, with no display or GPU.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri render",
            "  karakuri render model.zip dance.vmd camera.vmd --audio song.wav -o dance.mp4",
            "  karakuri render builtin:forest model.pmx dance.vmd --frames 300:450 -o a.gif",
            "  karakuri render model.pmx pose.vpd --background transparent -o pose.png",
            "  karakuri render builtin:explosion --size 512x512 -o frame-%%04d.png",
            "  karakuri render downloads -o thumbnails"
        })
public final class RenderCommand implements Callable<Integer> {
    private static final PictureSize USUAL_SIZE = new PictureSize(1280, 720);
    private static final PictureSize THUMBNAIL_SIZE = new PictureSize(384, 512);

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "Models, motions, poses, effects and a scene, in any order; or a folder of models."
                    + " Default: builtin:forest.")
    List<String> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "A .png, a numbered frame-%%04d.png, a .gif or an .mp4; for a folder of models, a folder."
                    + " Default: karakuri.mp4, or karakuri.png with --frame.")
    @Nullable
    Path output;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = PictureSize.Converter.class,
            description = "In pixels. Default: 1280x720, or 384x512 for thumbnails.")
    @Nullable
    PictureSize size;

    @Option(
            names = "--frame",
            paramLabel = "N",
            converter = FrameConverter.class,
            description = "One MMD frame, of 30 a second; it may be fractional.")
    @Nullable
    Double frame;

    @Mixin
    FramesOption frames = new FramesOption();

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = FpsConverter.class,
            description = "Pictures a second. Default: 30.")
    double fps = 30;

    @Option(
            names = "--audio",
            paramLabel = "FILE",
            description = "Music for an MP4, starting at frame 0. Needs ffmpeg.")
    @Nullable
    Path audio;

    @Mixin
    ViewOptions view = new ViewOptions();

    @Mixin
    SceneOptions options = new SceneOptions();

    @Override
    public Integer call() throws IOException {
        view.check(spec.commandLine());
        FrameRange range = frames.range();
        require(frame == null || range == null, "give --frame or --frames, not both");
        if (files.stream().anyMatch(Thumbnails::isFolder)) {
            return renderFolders();
        }
        Path target = output != null ? output : Path.of(frame == null ? "karakuri.mp4" : "karakuri.png");
        OutputKind kind = OutputKind.of(target)
                .orElseThrow(() -> wrongUsage(target + ": need a name that ends in .png, .gif or .mp4"));
        require(audio == null || kind == OutputKind.MP4, "--audio needs an .mp4 output");
        require(
                kind != OutputKind.PNG
                        || range == null
                        || SampleTimes.within(range, fps).count() == 1,
                target + " holds one picture; give --frame, or a numbered name such as frame-%04d.png");
        SceneInputs inputs = SceneInputs.load(options, options.orForest(files), spec.commandLine());
        VideoBaker.Builder baker = baker(SceneComposer.compose(inputs, options, this::warn));
        try (BakeProgressBar progress = new BakeProgressBar(spec.commandLine().getErr(), "Rendering")) {
            baker.onProgress(progress).build().write(target);
        }
        spec.commandLine().getOut().println(target);
        return 0;
    }

    private VideoBaker.Builder baker(Scene scene) {
        VideoBaker.Builder baker = view.baker(scene, options, Objects.requireNonNullElse(size, USUAL_SIZE))
                .framesPerSecond(fps)
                .onWarning(this::warn);
        FrameRange range = frames.range();
        if (range != null) {
            baker.range(range.startSeconds(), range.endSeconds());
        }
        if (frame != null) {
            baker.still(frame / Motion.FRAMES_PER_SECOND);
        }
        if (audio != null) {
            baker.audio(audio);
        }
        return baker;
    }

    private int renderFolders() throws IOException {
        if (output == null || OutputKind.of(output).isPresent()) {
            throw wrongUsage("a folder of models needs -o with the name of a folder for the thumbnails");
        }
        require(frames.range() == null && audio == null, "a thumbnail is one picture; leave out --frames and --audio");
        Thumbnails thumbnails = new Thumbnails(
                spec.commandLine(),
                options,
                view,
                Objects.requireNonNullElse(size, THUMBNAIL_SIZE),
                frame == null ? 0 : frame / Motion.FRAMES_PER_SECOND);
        return thumbnails.write(files, output) ? 0 : 1;
    }

    private void require(boolean condition, String otherwise) {
        if (!condition) {
            throw wrongUsage(otherwise);
        }
    }

    private ParameterException wrongUsage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    private void warn(String message) {
        Warnings.to(spec.commandLine()).accept(message);
    }
}
