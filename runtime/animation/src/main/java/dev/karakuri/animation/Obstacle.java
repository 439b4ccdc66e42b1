package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A shape of the game's world that hair and cloth keep out of: a chair, a wall, another character's hand.
 *
 * <pre>{@code
 * Obstacle seat = Obstacle.box(0.5f, 0.1f, 0.5f).setPosition(2, 0.4, 0);
 * puppet.addObstacle(seat);
 * }</pre>
 *
 * <p>It starts unturned at the origin, and all its values are in world metres. Any number of puppets may share it, and
 * read it during their updates; move it between those. Physics takes a change as steady movement across the next update.
 */
public final class Obstacle {
    final RootPlacement placement = new RootPlacement();
    final RigidBody.Form form;

    /** As {@link #form} reads it. */
    final Vector3fc size;

    private Obstacle(RigidBody.Form form, float x, float y, float z) {
        this.form = form;
        size = new Vector3f(x, y, z);
    }

    /** A sphere. */
    public static Obstacle sphere(float radius) {
        return new Obstacle(RigidBody.Form.SPHERE, Require.positive("radius", radius), 0, 0);
    }

    /** A capsule along its own Y, with {@code length} between the centres of its caps. */
    public static Obstacle capsule(float radius, float length) {
        return new Obstacle(
                RigidBody.Form.CAPSULE, Require.positive("radius", radius), Require.notNegative("length", length), 0);
    }

    /** A box of this whole size along its own X, Y and Z. */
    public static Obstacle box(float width, float height, float depth) {
        return new Obstacle(
                RigidBody.Form.BOX,
                Require.positive("width", width) / 2,
                Require.positive("height", height) / 2,
                Require.positive("depth", depth) / 2);
    }

    /** Moves its centre. */
    public Obstacle setPosition(double x, double y, double z) {
        placement.position.set(Require.finite("x", x), Require.finite("y", y), Require.finite("z", z));
        return this;
    }

    /** Sets its rotation, which is copied and normalised. */
    public Obstacle setRotation(Quaternionfc rotation) {
        Require.rotation("rotation", rotation);
        placement.rotation.set(rotation).normalize();
        return this;
    }
}
