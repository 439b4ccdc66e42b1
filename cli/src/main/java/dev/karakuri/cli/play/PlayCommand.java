package dev.karakuri.cli.play;

import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.cli.compose.SceneInputs;
import dev.karakuri.cli.console.Warnings;
import dev.karakuri.cli.options.FrameConverter;
import dev.karakuri.cli.options.FramesOption;
import dev.karakuri.cli.options.PictureSize;
import dev.karakuri.cli.options.SceneOptions;
import dev.karakuri.cli.options.ViewOptions;
import dev.karakuri.offscreen.Offscreen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karakuri play}. */
@Command(
        name = "play",
        description = "Opens a window on models, motions, effects and scenes, and reloads them when they change."
                + " Press H there for the keys.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri play",
            "  karakuri play model.zip dance.vmd camera.vmd",
            "  karakuri play model.pmx dance.vmd --frames 300:450 --show bones",
            "  karakuri play my-effect.json",
            "  karakuri play downloads builtin:dance"
        })
public final class PlayCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "Models, motions, poses, effects and a scene, in any order; or a folder of models to page"
                    + " through. Default: builtin:forest.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = PictureSize.Converter.class,
            description = "Of the window, before the screen's scaling. Default: 1280x720.")
    PictureSize size = new PictureSize(1280, 720);

    @Option(
            names = "--frame",
            paramLabel = "N",
            converter = FrameConverter.class,
            description = "Start paused at this MMD frame, of 30 a second.")
    @Nullable
    Double frame;

    @Mixin
    FramesOption frames = new FramesOption();

    @Mixin
    ViewOptions view = new ViewOptions();

    @Mixin
    SceneOptions options = new SceneOptions();

    @Override
    public Integer call() throws IOException {
        CommandLine command = spec.commandLine();
        view.check(command);
        FrameRange range = frames.range();
        if (frame != null && range != null && (frame < range.start() || frame > range.end())) {
            throw new ParameterException(command, "--frame lies outside --frames");
        }
        List<String> shown = options.orForest(files);
        try {
            Window.requireDisplay();
        } catch (IOException noDisplay) {
            // A bad file comes first, since render would refuse it too.
            SceneInputs.load(
                    options,
                    ModelFolder.expand(files, options.inputs(), Warnings.to(command))
                            .arguments(),
                    command);
            throw noDisplay;
        }
        FramedSceneLoader loader = loader(command);
        PictureSize picture = new WindowLayout(size.width(), size.height(), 1, true).pictureSize();
        try (HotReloader reloader = new HotReloader(loader, shown, picture);
                Window window = Window.create(size);
                Offscreen gl = Offscreen.onCurrentContext();
                ViewerState session = new ViewerState(reloader, loader, frame);
                Viewer viewer = new Viewer(
                        window,
                        gl,
                        session,
                        reloader,
                        new TuningPanel(session, loader, Path.of("")),
                        command.getOut())) {
            viewer.run();
        }
        return 0;
    }

    FramedSceneLoader loader(CommandLine command) {
        return new FramedSceneLoader(command, options, view, frames.range(), frame == null ? 0 : frame);
    }
}
