package dev.karakuri.bake.internal.draw;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.SceneRenderer;
import dev.karakuri.gdx.SkeletonRenderer;
import dev.karakuri.gdx.Skinning;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.scene.ScenePlayer;
import org.jspecify.annotations.Nullable;

/** Draws a scene through its own camera. It owns its player. For the GL thread only. */
public final class FrameRenderer implements AutoCloseable {
    /** As many as Mesa's software driver has. They cost it no more than twice the resolution would, and shade less. */
    public static final int SAMPLES = 4;

    private final Look look;
    private final ScenePlayer player;
    private final SceneRenderer renderer;
    private final @Nullable SkeletonRenderer skeletons;
    private final PerspectiveCamera camera = new PerspectiveCamera();

    /**
     * How a scene is drawn.
     *
     * @param backdrop the 0xAARRGGBB colour behind everything
     * @param fovDegrees a field of view in place of the camera's own, or null
     */
    public record Look(
            int backdrop, @Nullable Float fovDegrees, boolean shadows, boolean showsBones, Skinning skinning) {}

    /** A renderer of what {@code player} shows. */
    public FrameRenderer(Look look, ScenePlayer player) {
        this.look = look;
        this.player = player;
        try {
            renderer = new SceneRenderer(player).setShadows(look.shadows()).setSkinning(look.skinning());
        } catch (RuntimeException | OutOfMemoryError e) {
            player.close();
            throw e;
        }
        skeletons = look.showsBones() ? new SkeletonRenderer() : null;
    }

    /** Plays on to a time, no earlier than the last, and takes a picture. */
    public ArgbImage take(double seconds, OffscreenTarget target) {
        player.playTo(seconds);
        camera.viewportWidth = target.width();
        camera.viewportHeight = target.height();
        renderer.aim(camera);
        Float fov = look.fovDegrees();
        if (fov != null) {
            camera.fieldOfView = fov;
            camera.update();
        }
        target.clear(look.backdrop());
        renderer.render(camera);
        if (skeletons != null) {
            for (Puppet puppet : player.puppets()) {
                skeletons.render(camera, puppet);
            }
        }
        return ArgbImage.wrap(target.width(), target.height(), target.read());
    }

    @Override
    public void close() {
        if (skeletons != null) {
            skeletons.dispose();
        }
        renderer.dispose();
        player.close();
    }
}
