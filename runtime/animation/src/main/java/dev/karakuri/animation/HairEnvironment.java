package dev.karakuri.animation;

import dev.karakuri.animation.internal.dynamics.TickEnvironment;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What a game has told one puppet of the world that its hair and cloth are in. */
final class HairEnvironment {
    private static final int UNKNOWN = -2;

    /** The mean, in metres a second. */
    final Vector3f wind = new Vector3f();

    @Nullable
    GroundProbe ground;

    private final List<Watched> obstacles = new ArrayList<>();
    private final RootPlacement between = new RootPlacement();
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private int center = UNKNOWN;

    /** An obstacle, and where it was at the end of the last update. */
    private record Watched(Obstacle obstacle, RootPlacement previous) {}

    void set(HairEnvironment other) {
        wind.set(other.wind);
        ground = other.ground;
        other.obstacles.forEach(watched -> add(watched.obstacle));
    }

    void add(Obstacle obstacle) {
        remove(obstacle);
        Watched watched = new Watched(obstacle, new RootPlacement());
        watched.previous.set(obstacle.placement);
        obstacles.add(watched);
    }

    boolean remove(Obstacle obstacle) {
        return obstacles.removeIf(watched -> watched.obstacle == obstacle);
    }

    /** Counts the obstacles' movement from here on. */
    void forgetMovement() {
        for (int i = 0; i < obstacles.size(); i++) {
            obstacles.get(i).previous.set(obstacles.get(i).obstacle.placement);
        }
    }

    /** The bone under which the ground is sought, or -1 for the root. */
    int center(CharacterModel model) {
        if (center == UNKNOWN) {
            center = model.humanoid().center();
        }
        return center;
    }

    /** Gives {@code dest} the wind at a time, and the obstacles {@code share} of the way through an update. */
    void sense(double seconds, double share, TickEnvironment dest) {
        dest.blow(wind, seconds);
        dest.obstacles.count = 0;
        for (int i = 0; i < obstacles.size(); i++) {
            Obstacle obstacle = obstacles.get(i).obstacle;
            between.mix(obstacles.get(i).previous, obstacle.placement, share);
            Vector3d at = between.position;
            dest.obstacles.add(
                    obstacle.form,
                    obstacle.size,
                    1 / dest.root.metresPerUnit(),
                    dest.root.pointToModel(at.x, at.y, at.z, position),
                    dest.root.rotationToModel(rotation.set(between.rotation)));
        }
    }
}
