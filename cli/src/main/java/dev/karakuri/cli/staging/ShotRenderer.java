package dev.karakuri.cli.staging;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.SceneRenderer;
import dev.karakuri.gdx.SkeletonRenderer;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.scene.ScenePlayer;
import org.jspecify.annotations.Nullable;

/** Draws a shot through its own camera. It owns its player. For the GL thread only. */
public final class ShotRenderer implements AutoCloseable {
    /** As many as Mesa's software driver has. They cost it no more than twice the resolution would, and shade less. */
    public static final int SAMPLES = 4;

    private final Shot shot;
    private final ScenePlayer player;
    private final SceneRenderer renderer;
    private final @Nullable SkeletonRenderer skeletons;
    private final PerspectiveCamera camera = new PerspectiveCamera();

    /** A renderer of what {@code player}, which plays the shot's scene, shows. */
    public ShotRenderer(Shot shot, ScenePlayer player, boolean shadows) {
        this.shot = shot;
        this.player = player;
        try {
            renderer = new SceneRenderer(player).setShadows(shadows);
        } catch (RuntimeException | OutOfMemoryError e) {
            player.close();
            throw e;
        }
        skeletons = shot.showsBones() ? new SkeletonRenderer() : null;
    }

    /** Plays on to a time, no earlier than the last, and takes a picture. */
    public ArgbImage take(double seconds, OffscreenTarget target) {
        player.playTo(seconds);
        camera.viewportWidth = target.width();
        camera.viewportHeight = target.height();
        renderer.aim(camera);
        Float fov = shot.fovDegrees();
        if (fov != null) {
            camera.fieldOfView = fov;
            camera.update();
        }
        target.clear(shot.backdrop());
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
