package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.Puppet;
import dev.karakuri.scene.EffectCue;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Viewpoint;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.List;
import org.joml.Vector3fc;

/** Puts a libGDX camera where a scene's is, with near and far planes to suit. */
final class SceneAim {
    private static final float NEAR_PER_DISTANCE = 0.03f;
    private static final float LEAST_DISTANCE = 0.01f;
    private static final float FAR_PER_DISTANCE = 20;
    private static final float LEAST_FAR = 400;

    private final ScenePlayer player;
    private final List<EffectCue> cues;
    private final float sceneryDepth;
    private final Viewpoint viewpoint = new Viewpoint();

    SceneAim(ScenePlayer player) {
        this.player = player;
        cues = player.scene().cues();
        sceneryDepth =
                1.5f * (float) SceneryParts.of(player.scene().scenery()).fog().end();
    }

    boolean aim(PerspectiveCamera dest) {
        if (!player.viewpoint(viewpoint)) {
            return false;
        }
        set(dest.position, viewpoint.eye());
        set(dest.direction, viewpoint.direction());
        set(dest.up, viewpoint.up());
        dest.fieldOfView = viewpoint.fovDegrees();
        dest.near = NEAR_PER_DISTANCE * subjectDistance();
        dest.far = Math.max(Math.max(LEAST_FAR, sceneryDepth), FAR_PER_DISTANCE * viewpoint.distance());
        dest.update();
        if (!viewpoint.perspective()) {
            float top = viewpoint.distance() * (float) Math.tan(Math.toRadians(viewpoint.fovDegrees()) / 2);
            float right = top * dest.viewportWidth / dest.viewportHeight;
            dest.projection.setToOrtho(-right, right, -top, top, dest.near, dest.far);
            dest.combined.set(dest.projection).mul(dest.view);
            dest.frustum.update(dest.invProjectionView.set(dest.combined).inv());
        }
        return true;
    }

    private static void set(Vector3 dest, Vector3fc value) {
        dest.set(value.x(), value.y(), value.z());
    }

    /**
     * Metres to what the near plane must not cut. The camera's target alone does not tell: it may lie far behind a
     * character or an effect, or at the eye itself.
     */
    private float subjectDistance() {
        Vector3fc eye = viewpoint.eye();
        double nearest = Math.max(1, viewpoint.distance());
        List<Puppet> puppets = player.puppets();
        for (int i = 0; i < puppets.size(); i++) {
            nearest = Math.min(nearest, puppets.get(i).root().position().distance(eye.x(), eye.y(), eye.z()));
        }
        for (int i = 0; i < cues.size(); i++) {
            nearest = Math.min(nearest, cues.get(i).position().distance(eye));
        }
        float least = Math.max(LEAST_DISTANCE, Math.min(1, viewpoint.distance()));
        return Math.max(least, (float) nearest);
    }
}
