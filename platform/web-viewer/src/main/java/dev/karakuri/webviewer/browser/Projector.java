package dev.karakuri.webviewer.browser;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetMorph;
import dev.karakuri.bake.Framing;
import dev.karakuri.bake.spi.OrbitCamera;
import dev.karakuri.gdx.SceneRenderer;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Viewpoint;
import dev.karakuri.webviewer.files.Staging;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays one scene onto the canvas, through its own camera until the user moves it. */
final class Projector implements Disposable {
    /** A longer step is a jump, and starts hair and cloth afresh. */
    private static final double LONGEST_STEP = 0.5;

    private final ScenePlayer player;
    private final SceneRenderer renderer;
    private final Color backdrop = new Color();
    private final PerspectiveCamera camera = new PerspectiveCamera();
    private final Map<Integer, Float> expressions = new HashMap<>();
    private Staging staging;

    /** The camera that was fitted to another cycle than the player's scene has, or null. */
    private @Nullable Viewpoint refitted;

    private @Nullable OrbitCamera orbit;
    private boolean isUsersView;

    /** Takes over a player of the staging's scene, and uploads what that needs. */
    Projector(Staging staging, ScenePlayer player) {
        this.staging = staging;
        this.player = player;
        renderer = new SceneRenderer(player);
        Color.argb8888ToColor(backdrop, Framing.backdrop(staging.scene()));
    }

    Staging staging() {
        return staging;
    }

    /** Plays a scene that differs only in its lead's one looping motion and in a still camera, with nothing to upload. */
    void swapCycle(Staging next) {
        Puppet lead = player.puppets().get(0);
        List<Motion> motions = next.scene().performers().get(0).motions();
        if (motions.isEmpty()) {
            lead.baseLayer().stop(0);
        } else {
            lead.play(motions.get(0)).setLooping(true);
        }
        staging = next;
        // The forest goes on, since to take its effects back is to play them again from their start.
        player.seek(next.isFramed() ? 0 : player.time());
        if (next.isFramed()) {
            refitted = new Viewpoint();
            Scene view = Scene.builder()
                    .camera(Objects.requireNonNull(next.scene().camera()))
                    .build();
            try (ScenePlayer still = ScenePlayer.of(view, null)) {
                still.viewpoint(refitted);
            }
            if (!isUsersView) {
                resetView();
            }
        }
    }

    float expression(int morph) {
        return expressions.getOrDefault(morph, 0f);
    }

    void setExpression(int morph, float weight) {
        expressions.put(morph, weight);
        PuppetMorph held = player.puppets().get(0).morph(morph);
        if (weight > 0) {
            held.setWeight(weight);
        } else {
            held.release();
        }
    }

    /** Takes those of another that has the same character. */
    void keepExpressions(Projector earlier) {
        earlier.expressions.forEach(this::setExpression);
    }

    void keepView(Projector earlier) {
        isUsersView = earlier.isUsersView;
        orbit = isUsersView ? earlier.orbit : null;
    }

    void moveView(float turnRight, float turnDown, float slideRight, float slideDown, float zoom) {
        if (orbit == null) {
            Viewpoint view = new Viewpoint();
            player.viewpoint(view);
            orbit = new OrbitCamera(view, view.fovDegrees());
        }
        isUsersView = true;
        orbit.turn(turnRight, turnDown);
        orbit.magnify(zoom);
        orbit.pan(slideRight, slideDown);
    }

    void resetView() {
        isUsersView = false;
        orbit = refitted == null ? null : new OrbitCamera(refitted, refitted.fovDegrees());
    }

    void draw(double seconds) {
        double step = seconds - player.time();
        if (step < -1e-6 || step > LONGEST_STEP) {
            player.seek(seconds);
        } else if (step > 0) {
            player.update(step);
        }
        camera.viewportWidth = Gdx.graphics.getBackBufferWidth();
        camera.viewportHeight = Gdx.graphics.getBackBufferHeight();
        renderer.aim(camera);
        if (orbit != null) {
            orbit.aim(camera);
        }
        Gdx.gl.glViewport(0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        ScreenUtils.clear(backdrop, true);
        renderer.render(camera);
    }

    @Override
    public void dispose() {
        renderer.dispose();
        player.close();
    }
}
