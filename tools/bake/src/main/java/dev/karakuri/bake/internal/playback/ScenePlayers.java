package dev.karakuri.bake.internal.playback;

import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.physics.BulletPhysics;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import java.util.function.Consumer;

/** Starts scenes, with Bullet where it is wanted and loads. */
public final class ScenePlayers {
    /** Seconds of physics before a first picture that lies far past the scene's end. */
    private static final double RUN_UP = 10;

    private static final double ALWAYS_SIMULATED = 600;

    private ScenePlayers() {}

    /** A player that has reached {@code seconds}. Physics is simulated from time 0, so that ranges baked apart join. */
    public static ScenePlayer start(Scene scene, double seconds, boolean physics, Consumer<String> warnings) {
        ScenePlayer player = ScenePlayer.of(scene, physics ? engine(hasBodies(scene), warnings) : null);
        // A seek settles hair and cloth in the first pose.
        player.seek(seconds > Math.max(ALWAYS_SIMULATED, scene.duration() + RUN_UP) ? seconds - RUN_UP : 0);
        player.playTo(seconds);
        return player;
    }

    /** Bullet for rigid bodies; springs where there are none or, with a warning, where it does not load. */
    public static PhysicsEngine engine(boolean hasBodies, Consumer<String> warnings) {
        try {
            return hasBodies ? BulletPhysics.engine() : SpringPhysics.engine();
        } catch (IllegalStateException e) {
            warnings.accept("hair and cloth swing as springs: " + e.getMessage());
            return SpringPhysics.engine();
        }
    }

    private static boolean hasBodies(Scene scene) {
        return scene.performers().stream()
                .anyMatch(performer -> !performer.model().asset().rigidBodies().isEmpty());
    }
}
