package dev.karakuri.cli.play;

import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.cli.compose.SceneInputs;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Viewpoint;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One good version of the files, loaded and framed. It holds nothing that needs freeing.
 *
 * @param shot seen through the files' own camera wherever they have one
 * @param framing the shot's camera if the files have none
 * @param firstView where {@code --eye} puts the camera if they have one
 */
record FramedScene(
        SceneInputs inputs,
        List<FileRole.Part> parts,
        SceneView shot,
        FrameRange range,
        @Nullable CameraTrack framing,
        @Nullable Viewpoint firstView,
        List<String> warnings) {

    /** The names of its files. */
    String title() {
        return parts.stream().map(part -> SceneInputs.baseName(part.argument())).collect(Collectors.joining("  ·  "));
    }
}
