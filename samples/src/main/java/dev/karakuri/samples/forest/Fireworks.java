package dev.karakuri.samples.forest;

import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.Puppet;
import dev.karakuri.particles.EffectWorld;
import dev.karakuri.scatter.DiscHit;
import dev.karakuri.scene.Landscape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Thrown fireworks. One explodes when its fuse ends, or when it meets a tree or the ground. */
final class Fireworks {
    private static final float GRAVITY = 7;
    private static final float FUSE_SECONDS = 1;

    private static final class Rocket {
        final Vector3 position = new Vector3();
        final Vector3 velocity = new Vector3();
        float fuse = FUSE_SECONDS;
        long trail;
    }

    private final Landscape land;
    private final EffectWorld effects;
    private final Sparks sparks;
    private final Wisps wisps;
    private final Puppet bystander;
    private final List<Rocket> flying = new ArrayList<>();
    private final Vector3 move = new Vector3();
    private final DiscHit hit = new DiscHit();
    int explosions;

    Fireworks(Landscape land, EffectWorld effects, Sparks sparks, Wisps wisps, Puppet bystander) {
        this.land = land;
        this.effects = effects;
        this.sparks = sparks;
        this.wisps = wisps;
        this.bystander = bystander;
    }

    /** Lobs one so that its fuse ends at the target, or without one a few metres ahead. */
    void toss(Walker thrower, Wisps.@Nullable Wisp target) {
        Rocket rocket = new Rocket();
        Vector3 hand = rocket.position
                .set(thrower.feet)
                .add(-0.3f * thrower.facing.y, 0.7f * thrower.height, 0.3f * thrower.facing.x);
        if (target == null) {
            rocket.velocity.set(5 * thrower.facing.x, 0.8f, 5 * thrower.facing.y);
        } else {
            rocket.velocity.set(target.position()).sub(hand);
        }
        rocket.velocity.scl(1 / FUSE_SECONDS).y += GRAVITY * FUSE_SECONDS / 2;
        rocket.trail = effects.start(sparks.trail.asset(), explosions + flying.size(), hand.x, hand.y, hand.z);
        flying.add(rocket);
    }

    void update(float seconds) {
        for (int i = flying.size() - 1; i >= 0; i--) {
            Rocket rocket = flying.get(i);
            Vector3 at = rocket.position;
            float step = Math.min(seconds, rocket.fuse);
            move.set(rocket.velocity).scl(step).y -= GRAVITY * step * step / 2;
            boolean struck = land.layers().get(0).raycast(at.x, at.z, move.x, move.z, hit);
            at.add(move);
            rocket.velocity.y -= GRAVITY * step;
            rocket.fuse -= step;
            effects.instance(rocket.trail).setPosition(at.x, at.y, at.z);
            if (struck || rocket.fuse <= 0 || at.y < land.height(at.x, at.z)) {
                effects.instance(flying.remove(i).trail).stop();
                explode(at);
            }
        }
    }

    private void explode(Vector3 at) {
        effects.start(sparks.burst.asset(), explosions++, at.x, at.y, at.z);
        bystander.blast(at.x, at.y, at.z, 8, 14);
        wisps.free(at, 1.5f);
    }
}
