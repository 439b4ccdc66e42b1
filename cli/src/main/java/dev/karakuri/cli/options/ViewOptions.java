package dev.karakuri.cli.options;

import dev.karakuri.bake.VideoBaker;
import dev.karakuri.gdx.Skinning;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.SceneLook;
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

    private static final float USUAL_BLOOM = 0.6f;

    /** What can be drawn over the picture. */
    public enum Overlay {
        BONES
    }

    @Option(
            names = "--eye",
            paramLabel = "X,Y,Z",
            converter = WorldPoint.Converter.class,
            description = "Where the camera is, in world metres, Y up. A model faces +Z.")
    @Nullable
    WorldPoint eye;

    @Option(
            names = "--target",
            paramLabel = "X,Y,Z",
            converter = WorldPoint.Converter.class,
            description = "What the camera looks at. It goes with --eye.")
    @Nullable
    WorldPoint target;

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

    @Option(names = "--bloom", description = "Let bright light glow, and fit it to the picture with tone mapping.")
    boolean bloom;

    @Option(
            names = "--skinning",
            paramLabel = "cpu|gpu",
            description = "Where characters are skinned. Default: on the GPU, unless the driver draws with the CPU.")
    Skinning skinning = Skinning.AUTO;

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

    /** The value of {@code --fov}, or null. */
    public @Nullable Float fov() {
        return fov;
    }

    /** The field of view of a camera that no file gives. */
    public float fovOrUsual() {
        return fov == null ? USUAL_FOV : fov;
    }

    /** The value of {@code --background}, or null. */
    public @Nullable Background background() {
        return background;
    }

    public boolean showsBones() {
        return overlays.contains(Overlay.BONES);
    }

    public Skinning skinning() {
        return skinning;
    }

    /** The scene with {@code --bloom} in its look. A bloom or a tone mapping of its own stays. */
    public Scene withLook(Scene scene) {
        SceneLook look = scene.look();
        if (!bloom || look.bloom() > 0) {
            return scene;
        }
        SceneLook.Builder glowing = look.toBuilder().bloom(USUAL_BLOOM);
        if (look.toneMapping() == SceneLook.ToneMapping.NONE) {
            glowing.toneMapping(SceneLook.ToneMapping.NEUTRAL);
        }
        return scene.toBuilder().look(glowing.build()).build();
    }

    /** The camera of {@code --eye} and {@code --target}, or null. */
    public @Nullable CameraTrack camera() {
        return eye == null || target == null
                ? null
                : CameraTrack.builder()
                        .key(0, eye.toVector(), target.toVector(), fovOrUsual())
                        .build();
    }

    /** Starts a baker that shows the scene as these flags and {@code options} say. */
    public VideoBaker.Builder baker(Scene scene, SceneOptions options, PictureSize size) {
        CameraTrack camera = camera();
        VideoBaker.Builder baker = VideoBaker.builder(withLook(
                        camera == null
                                ? scene
                                : scene.toBuilder().camera(camera).build()))
                .skinning(skinning)
                .size(size.width(), size.height())
                .physics(options.physics())
                .shadows(options.shadows())
                .showBones(showsBones());
        if (fov != null) {
            baker.fieldOfView(fov);
        }
        if (background != null) {
            baker.background(background.argb());
        }
        return baker;
    }
}
