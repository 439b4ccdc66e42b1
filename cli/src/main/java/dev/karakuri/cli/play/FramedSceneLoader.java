package dev.karakuri.cli.play;

import dev.karakuri.assets.AssetException;
import dev.karakuri.bake.Framing;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.cli.compose.SceneComposer;
import dev.karakuri.cli.compose.SceneInputs;
import dev.karakuri.cli.console.Warnings;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.options.Background;
import dev.karakuri.cli.options.PictureSize;
import dev.karakuri.cli.options.SceneOptions;
import dev.karakuri.cli.options.ViewOptions;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenery;
import dev.karakuri.scene.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * Makes a {@link FramedScene} of FILE arguments under the command's flags. It needs no OpenGL.
 *
 * @param frames the value of {@code --frames}
 * @param firstFrame a frame that the whole clip is lengthened to reach
 */
record FramedSceneLoader(
        CommandLine command,
        SceneOptions options,
        ViewOptions view,
        @Nullable FrameRange frames,
        double firstFrame) {
    /** The timeline of something that does not move. */
    private static final double STILL_SECONDS = 10;
    /**
     * Loads the files, and prints their warnings.
     *
     * @param framing the camera for files that have none, or null to frame them for {@code size}
     */
    FramedScene load(List<String> files, @Nullable CameraTrack framing, PictureSize size) throws AssetException {
        SceneInputs loaded = SceneInputs.load(options, files, command);
        List<String> warnings = warningsOf(loaded);
        Consumer<String> warn = Warnings.to(command).andThen(warnings::add);
        Scene scene = SceneComposer.compose(loaded, options, warn);
        CameraTrack own = scene.camera();
        FrameRange range = frames != null ? frames : wholeOf(scene);
        CameraTrack given = view.camera();
        CameraTrack camera = own != null ? own : given != null ? given : framing;
        if (camera == null) {
            camera = Framing.camera(scene, size.aspect(), view.fovOrUsual(), range.startSeconds(), range.endSeconds());
        }
        Viewpoint firstView = own != null && given != null ? startOf(given) : null;
        return new FramedScene(
                loaded,
                FileRole.partsOf(loaded, files),
                shot(scene, camera),
                range,
                own == null ? camera : null,
                firstView,
                warnings);
    }

    /** The same files, camera and look, with other effects. */
    FramedScene withEffects(FramedScene show, List<Input<Effect>> effects) {
        SceneInputs files = show.inputs();
        SceneInputs changed = new SceneInputs(files.scene(), files.models(), files.motions(), effects);
        Scene scene = SceneComposer.compose(changed, options, alreadyShown -> {});
        CameraTrack camera = Objects.requireNonNull(show.shot().scene().camera());
        return new FramedScene(
                changed,
                show.parts(),
                shot(scene, camera),
                frames != null ? frames : wholeOf(scene),
                show.framing(),
                show.firstView(),
                show.warnings());
    }

    private SceneView shot(Scene scene, CameraTrack camera) {
        Scene.Builder shown = scene.toBuilder().camera(camera);
        Background background = view.background();
        if (background != null) {
            shown.scenery(Scenery.none());
        }
        int backdrop = background == null ? Framing.backdrop(scene) : background.argb();
        return new SceneView(view.withLook(shown.build()), backdrop, view.fov(), view.showsBones(), view.skinning());
    }

    private FrameRange wholeOf(Scene scene) {
        FrameRange whole = FrameRange.ofSeconds(scene.duration() > 0 ? scene.duration() : STILL_SECONDS);
        return new FrameRange(0, Math.max(whole.end(), firstFrame));
    }

    private static Viewpoint startOf(CameraTrack camera) {
        Viewpoint start = new Viewpoint();
        try (ScenePlayer player = ScenePlayer.of(Scene.builder().camera(camera).build(), null)) {
            player.viewpoint(start);
        }
        return start;
    }

    private static List<String> warningsOf(SceneInputs loaded) {
        List<Input<?>> inputs = new ArrayList<>();
        Stream.ofNullable(loaded.scene()).forEach(inputs::add);
        inputs.addAll(loaded.models());
        inputs.addAll(loaded.motions());
        inputs.addAll(loaded.effects());
        List<String> warnings = new ArrayList<>();
        for (Input<?> input : inputs) {
            String name = SceneInputs.baseName(input.name());
            input.loaded().warnings().forEach(warning -> warnings.add(name + ": " + warning.message()));
        }
        return warnings;
    }
}
