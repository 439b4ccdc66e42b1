package dev.karakuri.cli.play;

import dev.karakuri.assets.AssetException;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.staging.Cast;
import dev.karakuri.cli.staging.Composer;
import dev.karakuri.cli.staging.FrameRange;
import dev.karakuri.cli.staging.Moments;
import dev.karakuri.cli.staging.PictureSize;
import dev.karakuri.cli.staging.SceneOptions;
import dev.karakuri.cli.staging.Shot;
import dev.karakuri.cli.staging.ViewOptions;
import dev.karakuri.cli.staging.Warnings;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * Makes a {@link Show} of FILE arguments under the command's flags. It needs no OpenGL.
 *
 * @param frames the value of {@code --frames}
 * @param firstFrame a frame that the whole clip is lengthened to reach
 */
record ShowLoader(
        CommandLine command,
        SceneOptions options,
        ViewOptions view,
        @Nullable FrameRange frames,
        double firstFrame) {
    /** The timeline of something that does not move. */
    private static final double STILL_SECONDS = 10;
    /** Poses a second that are rehearsed for the framing. */
    private static final double REHEARSAL_RATE = 10;

    /**
     * Loads the files, and prints their warnings.
     *
     * @param framing the camera for files that have none, or null to frame them for {@code size}
     */
    Show load(List<String> files, @Nullable CameraTrack framing, PictureSize size) throws AssetException {
        Cast cast = options.load(files, command);
        List<String> warnings = warningsOf(cast);
        Consumer<String> warn = Warnings.to(command).andThen(warnings::add);
        Scene scene = Composer.compose(cast, options, warn);
        CameraTrack own = scene.camera();
        FrameRange range = frames != null ? frames : wholeOf(scene);
        Shot shot = view.frame(
                scene.toBuilder().camera(own != null ? own : framing).build(),
                SceneOptions.withoutPhysics(),
                Moments.from(range, REHEARSAL_RATE),
                size);
        CameraTrack chosen = shot.scene().camera();
        Viewpoint firstView = null;
        if (own != null && !own.equals(chosen)) {
            firstView = startOf(chosen);
            Scene throughOwn = shot.scene().toBuilder().camera(own).build();
            shot = new Shot(throughOwn, shot.backdrop(), shot.fovDegrees(), shot.showsBones());
        }
        return new Show(Role.partsOf(cast), shot, range, own == null ? chosen : null, firstView, warnings);
    }

    private FrameRange wholeOf(Scene scene) {
        FrameRange whole = FrameRange.ofSeconds(scene.duration() > 0 ? scene.duration() : STILL_SECONDS);
        return new FrameRange(0, Math.max(whole.end(), firstFrame));
    }

    private static Viewpoint startOf(@Nullable CameraTrack camera) {
        Viewpoint start = new Viewpoint();
        try (ScenePlayer player = ScenePlayer.of(Scene.builder().camera(camera).build(), null)) {
            player.viewpoint(start);
        }
        return start;
    }

    private static List<String> warningsOf(Cast cast) {
        List<Input<?>> inputs = new ArrayList<>();
        Stream.ofNullable(cast.scene()).forEach(inputs::add);
        inputs.addAll(cast.models());
        inputs.addAll(cast.motions());
        inputs.addAll(cast.effects());
        List<String> warnings = new ArrayList<>();
        for (Input<?> input : inputs) {
            String name = Cast.baseName(input.name());
            input.loaded().warnings().forEach(warning -> warnings.add(name + ": " + warning.message()));
        }
        return warnings;
    }
}
