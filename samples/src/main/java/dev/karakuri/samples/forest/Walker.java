package dev.karakuri.samples.forest;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.graph.Animator;
import dev.karakuri.animation.graph.RootMotion;
import dev.karakuri.scatter.DiscHit;
import dev.karakuri.scene.Landscape;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The player's character. Its animator moves it, so its feet do not slide; the game turns, lifts and blocks it. */
final class Walker {
    static final double RADIUS = 0.3;

    final Moves moves;
    final Puppet puppet;
    final Animator animator;
    final float height;
    final Vector3 feet = new Vector3();
    /** A unit vector on the ground, whose y is the world's z. */
    final Vector2 facing = new Vector2(0, -1);

    private final Landscape land;
    private final DiscHit hit = new DiscHit();
    private boolean airborne;
    private double rise;

    Walker(CharacterModel model, Landscape land) {
        this.land = land;
        moves = new Moves(model);
        puppet = Puppet.of(model);
        animator = moves.graph.animate(puppet);
        Vector3f top = new Vector3f();
        puppet.skin().bounds(new Vector3f(), top);
        height = MathUtils.clamp(top.y, 0.8f, 4);
        puppet.root()
                .setRotation(
                        model.humanoid().facing(new Quaternionf()).conjugate().rotateY(MathUtils.PI));
        puppet.setGround(land::height);
        puppet.setWind(0.8f, 0, 0.3f);
    }

    /** Goes the way of {@code wish}, a direction on the ground; zero stops it. */
    void update(Vector2 wish, float seconds) {
        Vector3dc at = puppet.root().position();
        if (airborne && rise < 0 && at.y() + rise * seconds <= land.height(at.x(), at.z())) {
            airborne = false;
            puppet.setGround(land::height);
        } else if (!airborne && Gdx.input.isKeyJustPressed(Keys.SPACE)) {
            airborne = true;
            rise = 5.5;
            puppet.setGround(null);
            animator.fire(Moves.LEAP);
        } else if (!airborne && Gdx.input.isKeyJustPressed(Keys.F)) {
            animator.play(moves.dance);
        }
        if (Gdx.input.isKeyJustPressed(Keys.X)) {
            animator.play(moves.toss);
        }
        double speed = Gdx.input.isKeyPressed(Keys.SHIFT_LEFT) ? moves.running : moves.walking;
        animator.set(Moves.SPEED, wish.len() * speed).set(Moves.AIRBORNE, airborne);

        RootMotion step = animator.advance(seconds);
        float turn = wish.isZero() ? 0 : wish.angleRad(facing) * Math.min(1, 9 * seconds);
        facing.rotateRad(turn);
        rise = airborne ? rise - 15 * seconds : 0;
        step.travel().y = rise * seconds;
        slide(at, step.travel());
        step.setTurn(-turn).apply();
        feet.set((float) at.x(), (float) at.y(), (float) at.z());
    }

    /** Turns a move along what is in its way. If that leads into something else, there is no move. */
    private void slide(Vector3dc at, Vector3d move) {
        if (isBlocked(at, move)) {
            // A little more than the part that goes inwards, so that rounding cannot leave any.
            double inwards = 1.01 * move.dot(hit.normalX(), 0, hit.normalY());
            if (isBlocked(at, move.sub(inwards * hit.normalX(), 0, inwards * hit.normalY()))) {
                move.mul(0, 1, 0);
            }
        }
    }

    private boolean isBlocked(Vector3dc at, Vector3d move) {
        return land.layers().get(0).sweep(at.x(), at.z(), RADIUS, move.x, move.z, hit)
                || land.layers().get(1).sweep(at.x(), at.z(), RADIUS, move.x, move.z, hit);
    }
}
