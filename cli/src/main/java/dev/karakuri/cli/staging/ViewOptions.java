package dev.karakuri.cli.staging;

import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenery;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags that say from where a scene is seen, and against what. */
public final class ViewOptions {
    /** MMD's own. */
    private static final float USUAL_FOV = 30;

    /** What can be drawn over the picture. */
    public enum Overlay {
        BONES
    }

    @Option(
            names = "--eye",
            paramLabel = "X,Y,Z",
            converter = Point.Converter.class,
            description = "Where the camera is, in world metres, Y up. A model faces +Z.")
    @Nullable
    Point eye;

    @Option(
            names = "--target",
            paramLabel = "X,Y,Z",
            converter = Point.Converter.class,
            description = "What the camera looks at. It goes with --eye.")
    @Nullable
    Point target;

    @Option(
            names = "--fov",
            paramLabel = "DEGREES",
            description = "The vertical field of view. Default: the camera's own, or 30.")
    @Nullable
    Float fov;

    @Option(
            names = "--background",
            paramLabel = "#RRGGBB|transparent",
            converter = Background.Converter.class,
            description = "A plain background in place of the floor, sky and landscape.")
    @Nullable
    Background background;

    @Option(
            names = "--show",
            paramLabel = "bones",
            split = ",",
            description = "Draw the skeleton and its IK goals over the model.")
    Set<Overlay> overlays = EnumSet.noneOf(Overlay.class);

    /** Throws picocli's exception if the flags do not agree. */
    public void check(CommandLine command) {
        if ((eye == null) != (target == null)) {
            throw new ParameterException(command, "--eye and --target go together");
        }
        if (eye != null && target != null && eye.toVector().equals(target.toVector(), 1e-6f)) {
            throw new ParameterException(command, "--eye is at --target; need two different points");
        }
        if (fov != null && !(fov >= 0.1f && fov <= 179)) {
            throw new ParameterException(command, "--fov is " + fov + "; need 0.1 to 179 degrees");
        }
    }

    /** Whether the picture has no background. */
    public boolean isTransparent() {
        return Background.TRANSPARENT.equals(background);
    }

    /** The scene as these flags show it, with a camera: theirs, its own, or one that frames it at those moments. */
    public Shot frame(Scene scene, SceneOptions options, Moments moments, PictureSize size) {
        Scene.Builder shown = scene.toBuilder();
        float degrees = fov == null ? USUAL_FOV : fov;
        if (eye != null && target != null) {
            shown.camera(CameraTrack.builder()
                    .key(0, eye.toVector(), target.toVector(), degrees)
                    .build());
        } else if (scene.camera() == null) {
            shown.camera(AutoCamera.frame(scene, options, moments, degrees, size.aspect()));
        }
        if (background != null) {
            shown.scenery(Scenery.none());
        }
        int backdrop = background == null ? Studio.backdrop(scene) : background.argb();
        return new Shot(shown.build(), backdrop, fov, overlays.contains(Overlay.BONES));
    }
}
