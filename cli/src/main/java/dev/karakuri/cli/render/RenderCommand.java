package dev.karakuri.cli.render;

import dev.karakuri.animation.Motion;
import dev.karakuri.cli.output.ClipFormat;
import dev.karakuri.cli.output.FrameSink;
import dev.karakuri.cli.output.OutputKind;
import dev.karakuri.cli.output.Progress;
import dev.karakuri.cli.staging.Cast;
import dev.karakuri.cli.staging.Composer;
import dev.karakuri.cli.staging.FrameRange;
import dev.karakuri.cli.staging.Moments;
import dev.karakuri.cli.staging.PictureSize;
import dev.karakuri.cli.staging.SceneOptions;
import dev.karakuri.cli.staging.Shot;
import dev.karakuri.cli.staging.ShotRenderer;
import dev.karakuri.cli.staging.Subject;
import dev.karakuri.cli.staging.ViewOptions;
import dev.karakuri.cli.staging.Warnings;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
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
    /** The length of a clip of something that does not move. */
    private static final double STILL_SECONDS = 1;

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
            converter = FrameRange.FrameConverter.class,
            description = "One MMD frame, of 30 a second; it may be fractional.")
    @Nullable
    Double frame;

    @Option(
            names = "--frames",
            paramLabel = "A:B",
            converter = FrameRange.Converter.class,
            description = "MMD frames from A up to, not including, B. Default: the whole clip.")
    @Nullable
    FrameRange frames;

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = Moments.FpsConverter.class,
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
        require(frame == null || frames == null, "give --frame or --frames, not both");
        if (files.stream().anyMatch(Thumbnails::isFolder)) {
            return renderFolders();
        }
        Path target = output != null ? output : Path.of(frame == null ? "karakuri.mp4" : "karakuri.png");
        OutputKind kind = OutputKind.of(target)
                .orElseThrow(() -> wrongUsage(target + ": need a name that ends in .png, .gif or .mp4"));
        require(audio == null || kind == OutputKind.MP4, "--audio needs an .mp4 output");
        require(
                kind != OutputKind.PNG
                        || frames == null
                        || Moments.within(frames, fps).count() == 1,
                target + " holds one picture; give --frame, or a numbered name such as frame-%04d.png");
        if (fps > kind.highestFps()) {
            fps = kind.highestFps();
            warn("a GIF plays at most " + Math.round(fps) + " pictures a second, so that is its rate");
        }
        Cast cast = options.load(files.isEmpty() ? List.of("builtin:forest") : files, spec.commandLine());
        Scene scene = Composer.compose(cast, options, this::warn);
        render(scene, moments(scene, kind), kind, target);
        return 0;
    }

    private Moments moments(Scene scene, OutputKind kind) {
        if (frame != null) {
            return Moments.at(frame, fps);
        }
        if (frames != null) {
            return Moments.within(frames, fps);
        }
        if (kind == OutputKind.PNG) {
            return Moments.at(Subject.tellingFrame(scene), fps);
        }
        return Moments.from(wholeClip(scene), fps);
    }

    private static FrameRange wholeClip(Scene scene) {
        return FrameRange.ofSeconds(scene.duration() > 0 ? scene.duration() : STILL_SECONDS);
    }

    /**
     * A still is framed by itself. Any part of a clip is framed as the whole is, so that parts rendered apart join; that
     * rehearsal leaves physics out, which every part would otherwise simulate to the clip's end.
     */
    private Shot shot(Scene scene, Moments moments, OutputKind kind, PictureSize pixels) {
        if (frame != null || (frames == null && kind == OutputKind.PNG)) {
            return view.frame(scene, options, moments, pixels);
        }
        FrameRange withLastKey = new FrameRange(0, wholeClip(scene).end() + 1);
        return view.frame(
                scene, SceneOptions.withoutPhysics(), Moments.from(withLastKey, Motion.FRAMES_PER_SECOND), pixels);
    }

    private void render(Scene scene, Moments moments, OutputKind kind, Path file) throws IOException {
        PictureSize pixels = Objects.requireNonNullElse(size, USUAL_SIZE);
        double start = moments.seconds(0);
        ClipFormat format =
                new ClipFormat(pixels.width(), pixels.height(), fps, start, moments.count(), view.isTransparent());
        try (FrameSink sink = kind.open(file, format, audio, this::warn);
                Offscreen gl = Offscreen.open();
                OffscreenTarget target = gl.newTarget(pixels.width(), pixels.height(), ShotRenderer.SAMPLES)) {
            Shot shot = shot(scene, moments, kind, pixels);
            try (ShotRenderer renderer =
                            new ShotRenderer(shot, options.play(shot.scene(), start, this::warn), options.shadows());
                    Progress progress = new Progress(spec.commandLine().getErr(), "Rendering", moments.count())) {
                for (int i = 0; i < moments.count(); i++) {
                    sink.write(renderer.take(moments.seconds(i), target));
                    progress.step();
                }
            }
            sink.commit();
        }
        spec.commandLine().getOut().println(file);
    }

    private int renderFolders() throws IOException {
        if (output == null || OutputKind.of(output).isPresent()) {
            throw wrongUsage("a folder of models needs -o with the name of a folder for the thumbnails");
        }
        require(frames == null && audio == null, "a thumbnail is one picture; leave out --frames and --audio");
        Thumbnails thumbnails = new Thumbnails(
                spec.commandLine(),
                options,
                view,
                Objects.requireNonNullElse(size, THUMBNAIL_SIZE),
                Moments.at(frame == null ? 0 : frame, fps));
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
