package dev.karakuri.cli.play;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.bake.spi.OrbitCamera;
import dev.karakuri.gdx.SceneRenderer;
import dev.karakuri.physics.BulletPhysics;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Viewpoint;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One {@link FramedScene} being played. It owns all the native and GPU memory of that. For the GL thread only. */
final class ScenePlayback implements AutoCloseable {
    /** A longer step forward is a jump, and starts hair and cloth afresh. */
    private static final double LONGEST_STEP = 1.001;
    /** Seconds by which the player's clock may differ through rounding. */
    private static final double SAME_TIME = 1e-7;

    private static final Vector3dc ORIGIN = new Vector3d();

    private final FramedScene show;
    private final ScenePlayer player;
    private final SceneRenderer renderer;
    private final Vector3d travel = new Vector3d();

    /** Stands at a time, without physics. */
    ScenePlayback(FramedScene show, double seconds) {
        this.show = show;
        player = ScenePlayer.of(show.shot().scene(), null);
        player.seek(seconds);
        renderer = new SceneRenderer(player).setSkinning(show.shot().skinning());
    }

    FramedScene show() {
        return show;
    }

    List<Puppet> puppets() {
        return player.puppets();
    }

    /** Starts or stops hair and cloth. It throws {@link IllegalStateException} where Bullet does not load. */
    void setPhysics(boolean on) {
        for (Puppet puppet : puppets()) {
            boolean hasBodies = !puppet.model().rigidBodies().isEmpty();
            puppet.setPhysics(!on ? null : hasBodies ? BulletPhysics.engine() : SpringPhysics.engine());
        }
    }

    /** Plays or jumps to a time. Returns how far that carried the lead, valid until the next call. */
    Vector3dc goTo(double seconds) {
        travel.set(lead());
        double step = seconds - player.time();
        if (step < -SAME_TIME || step > LONGEST_STEP) {
            player.seek(seconds);
        } else if (step > SAME_TIME) {
            player.update(step);
        }
        return lead().sub(travel, travel);
    }

    private Vector3dc lead() {
        return puppets().isEmpty() ? ORIGIN : puppets().get(0).root().position();
    }

    /** A camera for the user, which starts at {@code start} or, without one, where the show's is now. */
    OrbitCamera orbitFrom(@Nullable Viewpoint start) {
        Viewpoint from = start;
        if (from == null) {
            from = new Viewpoint();
            player.viewpoint(from);
        }
        Float fov = show.shot().fovDegrees();
        return new OrbitCamera(from, fov != null ? fov : from.fovDegrees());
    }

    /** Puts a camera where the show's is now. */
    void aim(PerspectiveCamera dest) {
        renderer.aim(dest);
        Float fov = show.shot().fovDegrees();
        if (fov != null) {
            dest.fieldOfView = fov;
            dest.update();
        }
    }

    void render(Camera camera, boolean shadows) {
        renderer.setShadows(shadows).render(camera);
    }

    @Override
    public void close() {
        renderer.dispose();
        player.close();
    }
}
