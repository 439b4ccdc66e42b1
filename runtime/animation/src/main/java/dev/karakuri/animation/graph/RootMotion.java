package dev.karakuri.animation.graph;

import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RootTransform;
import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import java.util.function.DoubleConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How an update would move and turn a character, for the game to change before it happens.
 *
 * <pre>{@code
 * RootMotion step = hero.advance(seconds);
 * step.travel().y = rise * seconds;
 * if (wall.blocks(step.travel())) {
 *     step.travel().zero();
 * }
 * step.apply();
 * }</pre>
 *
 * <p>Each animator has one, which it fills again for every update.
 */
public final class RootMotion {
    /** Throws if the puppet would refuse an update, so that nothing is changed before it does. */
    DoubleConsumer updateCheck = seconds -> {};

    private final Puppet puppet;
    private final Vector3d travel = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();
    private double turn;
    private double seconds;
    private boolean pending;

    RootMotion(Puppet puppet) {
        this.puppet = puppet;
    }

    /** How far the root is to move, in world metres. Change it in place. While the puppet has a ground, that decides y. */
    public Vector3d travel() {
        return travel;
    }

    /** How far the root is to turn to the character's left, in radians. */
    public double turn() {
        return turn;
    }

    /** Sets how far the root is to turn. */
    public RootMotion setTurn(double radians) {
        turn = Limits.value("radians", radians);
        return this;
    }

    /** Ends the update: moves and turns the root as this says, and updates the puppet. */
    public void apply() {
        if (!pending) {
            throw new IllegalStateException("this root motion has been applied; each Animator.advance gives one");
        }
        if (!travel.isFinite()) {
            throw Require.broken("travel", "(" + travel.x + ", " + travel.y + ", " + travel.z + ")", "finite numbers");
        }
        updateCheck.accept(seconds);
        pending = false;
        RootTransform root = puppet.root();
        Vector3dc at = root.position();
        root.setPosition(at.x() + travel.x, at.y() + travel.y, at.z() + travel.z);
        if (turn != 0) {
            rotation.set(0, (float) GroundMove.sin(turn / 2), 0, (float) GroundMove.cos(turn / 2));
            root.setRotation(rotation.premul(root.rotation()));
        }
        puppet.update(seconds);
    }

    void propose(GroundMove move, double updateSeconds) {
        RootTransform root = puppet.root();
        root.rotation().transform(travel.set(move.x, 0, move.z).mul(root.scale()));
        turn = move.yaw;
        seconds = updateSeconds;
        pending = true;
    }

    void requireApplied() {
        if (pending) {
            throw new IllegalStateException("the last update is not over; call apply() on what advance gave");
        }
    }
}
