package dev.karakuri.samples.forest;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionLayer;
import dev.karakuri.animation.Playback;
import dev.karakuri.animation.Puppet;
import dev.karakuri.content.Cat;
import dev.karakuri.physics.BulletPhysics;
import dev.karakuri.scatter.DiscHit;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.Landscape;
import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The player's character. Its walk moves it, so its feet do not slide; the game only turns it and holds it back. */
final class Walker {
    static final double RADIUS = 0.3;
    private static final double FADE_SECONDS = 0.25;
    private static final float TURN_RATE = 9;

    final Puppet puppet;
    final float height;
    final Vector3 feet = new Vector3();
    /** A unit vector on the ground, whose y is the world's z. */
    final Vector2 facing = new Vector2(0, -1);

    private final Motion idle = Cat.idle();
    private final Motion walk = Cat.walk();
    private final Motion dance = Cat.dance();
    private final Motion wave = Cat.wave();
    private final MotionLayer arm;
    private final List<ScatterField> obstacles;
    private final DiscHit hit = new DiscHit();
    private final Vector2 move = new Vector2();
    private final Vector3 gaze = new Vector3();
    private Playback playing;
    private float attention;

    Walker(CharacterModel model, Landscape land) {
        obstacles = land.layers().subList(0, 2);
        puppet = Puppet.builder(model).looseNames(true).fitLegs(true).build();
        Vector3f top = new Vector3f();
        puppet.skin().bounds(new Vector3f(), top);
        height = MathUtils.clamp(top.y, 0.8f, 4);
        puppet.root().setYaw(MathUtils.PI);
        puppet.setGround(land::height);
        puppet.setWind(0.8f, 0, 0.3f);
        playing = puppet.play(idle).setLooping(true);
        arm = puppet.addLayer();
        puppet.setPhysics(BulletPhysics.engine());
    }

    void dance() {
        fadeTo(playing.motion().equals(dance) ? idle : dance);
    }

    void swingArm() {
        arm.play(wave, 0.1).setSpeed(2.5);
    }

    /** Turns the head towards a point, or back to the motion's own. */
    void watch(@Nullable Vector3 point, float seconds) {
        if (puppet.model().findBone("頭") < 0) {
            return;
        }
        if (point != null) {
            gaze.lerp(point, attention == 0 ? 1 : Math.min(1, 8 * seconds));
        }
        boolean watching = point != null && !playing.motion().equals(dance);
        attention = MathUtils.clamp(attention + (watching ? 3 : -3) * seconds, 0, 1);
        puppet.lookAt(gaze.x, gaze.y, gaze.z, attention);
    }

    /** Walks the way of {@code wish}, a direction on the ground; zero stops it. */
    void update(Vector2 wish, boolean running, float seconds) {
        if (!wish.isZero()) {
            if (!playing.motion().equals(walk)) {
                fadeTo(walk);
            }
            // Longer legs take longer steps, and so fewer.
            playing.setSpeed((running ? 3.4 : 1.8) * Math.min(1, 1.25 / height));
            facing.rotateRad(wish.angleRad(facing) * Math.min(1, TURN_RATE * seconds));
            puppet.root().setYaw((float) Math.atan2(facing.x, facing.y));
        } else if (playing.motion().equals(walk)) {
            fadeTo(idle);
        }
        Playback gesture = arm.current();
        if (gesture != null && gesture.isFinished()) {
            arm.stop(FADE_SECONDS);
        }

        Vector3dc at = puppet.root().position();
        double x = at.x();
        double z = at.z();
        puppet.update(seconds);
        move.set((float) (at.x() - x), (float) (at.z() - z));
        if (puppet.model().legLength() == 0) {
            // The walk cannot carry a model that has no legs, so it glides.
            move.set(wish).scl((float) playing.speed() * seconds);
        }
        slide(x, z);
        puppet.root().setPosition(x + move.x, 0, z + move.y);
        feet.set((float) at.x(), (float) at.y(), (float) at.z());
    }

    private void fadeTo(Motion motion) {
        playing = puppet.play(motion, FADE_SECONDS).setLooping(true).setRootMotion(motion.equals(walk));
    }

    /** Turns the move along what is in its way. If that leads into something else, there is no move. */
    private void slide(double x, double z) {
        if (isBlocked(x, z)) {
            // A little more than the part that goes inwards, so that rounding cannot leave any.
            float inwards = 1.01f * move.dot((float) hit.normalX(), (float) hit.normalY());
            move.sub(inwards * (float) hit.normalX(), inwards * (float) hit.normalY());
            if (isBlocked(x, z)) {
                move.setZero();
            }
        }
    }

    private boolean isBlocked(double x, double z) {
        for (ScatterField layer : obstacles) {
            if (layer.sweep(x, z, RADIUS, move.x, move.y, hit)) {
                return true;
            }
        }
        return false;
    }
}
