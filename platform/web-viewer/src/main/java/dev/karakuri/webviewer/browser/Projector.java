package dev.karakuri.webviewer.browser;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.animation.PuppetMorph;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.bake.Framing;
import dev.karakuri.gdx.SceneRenderer;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Viewpoint;
import org.jspecify.annotations.Nullable;

/** Plays one scene onto the canvas, through its own camera until the user moves it. */
final class Projector implements Disposable {
    /** A longer step is a jump, and starts hair and cloth afresh. */
    private static final double LONGEST_STEP = 0.5;

    private static final float DEGREES_PER_HEIGHT = 220;
    private static final float STEEPEST_DEGREES = 88;
    private static final float NEAREST_ZOOM = 0.02f;
    private static final float FARTHEST_ZOOM = 20;

    private final ScenePlayer player;
    private final SceneRenderer renderer;
    private final Color backdrop = new Color();
    private final PerspectiveCamera camera = new PerspectiveCamera();
    private final Vector3 right = new Vector3();

    /** What the user's camera circles, or null while the scene has the camera. */
    private @Nullable Vector3 pivot;

    private float firstDistance;

    Projector(Scene scene) {
        player = ScenePlayer.of(scene, SpringPhysics.engine());
        renderer = new SceneRenderer(player);
        Color.argb8888ToColor(backdrop, Framing.backdrop(scene));
    }

    double duration() {
        return player.scene().duration();
    }

    void setExpression(int morph, float weight) {
        PuppetMorph held = player.puppets().get(0).morph(morph);
        if (weight > 0) {
            held.setWeight(weight);
        } else {
            held.release();
        }
    }

    void moveView(float turnRight, float turnDown, float slideRight, float slideDown, float zoom) {
        Vector3 center = pivot == null ? takeCamera() : pivot;
        float distance = MathUtils.clamp(
                center.dst(camera.position) / zoom, NEAREST_ZOOM * firstDistance, FARTHEST_ZOOM * firstDistance);
        Vector3 sight = camera.direction;
        float yaw = (float) Math.toDegrees(Math.atan2(-sight.x, -sight.z)) - DEGREES_PER_HEIGHT * turnRight;
        float pitch = (float) Math.toDegrees(Math.atan2(sight.y, Math.hypot(sight.x, sight.z)))
                - DEGREES_PER_HEIGHT * turnDown;
        right.set(Vector3.X).rotate(Vector3.Y, yaw);
        sight.set(Vector3.Y).crs(right).rotate(right, MathUtils.clamp(pitch, -STEEPEST_DEGREES, STEEPEST_DEGREES));
        camera.up.set(right).crs(sight);
        float height = 2 * distance * (float) Math.tan(Math.toRadians(camera.fieldOfView) / 2);
        center.mulAdd(right, -slideRight * height).mulAdd(camera.up, slideDown * height);
        camera.position.set(center).mulAdd(sight, -distance);
        camera.near = 0.02f * distance;
        camera.far = Math.max(camera.far, 20 * distance);
    }

    private Vector3 takeCamera() {
        Viewpoint view = new Viewpoint();
        player.viewpoint(view);
        firstDistance = Math.max(0.01f, view.distance());
        Vector3 center = camera.position.cpy().mulAdd(camera.direction, firstDistance);
        pivot = center;
        return center;
    }

    void resetView() {
        pivot = null;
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
        if (pivot == null) {
            renderer.aim(camera);
        } else {
            camera.update();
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
