package dev.karakuri.physics.internal.solver;

import static dev.karakuri.animation.PhysicsStep.STRIDE;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import dev.karakuri.animation.PhysicsStep;
import dev.karakuri.physics.internal.contacts.Collider;
import dev.karakuri.physics.internal.settling.SleepThresholds;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The game's shapes as one world has them: each a collider, and a body outside the world that has its velocity. */
final class Obstacles {
    /** One that moves further in a tick, in model units, was put there or is another, and has no velocity. */
    private static final float FURTHEST_MOVE = 2;

    private final BulletWorld world;
    private final List<Entry> entries = new ArrayList<>();
    private int count;
    private final Vector3f size = new Vector3f();
    private final Vector3 velocity = new Vector3();

    static final class Entry {
        final Collider collider = new Collider();
        final btRigidBody body;

        /** Whether it has moved in this tick. */
        boolean moved;

        private final float[] last = new float[STRIDE];

        private Entry(btRigidBody body) {
            this.body = body;
        }
    }

    Obstacles(BulletWorld world) {
        this.world = world;
    }

    int count() {
        return count;
    }

    Entry get(int index) {
        return entries.get(index);
    }

    void forget() {
        count = 0;
    }

    /** Takes those of a tick. Returns whether there are more or fewer. */
    boolean update(PhysicsStep step) {
        boolean others = count != step.obstacleCount();
        count = step.obstacleCount();
        float[] now = step.obstacles();
        for (int i = 0; i < count; i++) {
            if (i == entries.size()) {
                entries.add(new Entry(world.newPusher()));
            }
            Entry entry = entries.get(i);
            int at = i * STRIDE;
            velocity.set(now[at], now[at + 1], now[at + 2]).sub(entry.last[0], entry.last[1], entry.last[2]);
            entry.moved = SleepThresholds.update(now, at, entry.last, 0);
            if (others) {
                System.arraycopy(now, at, entry.last, 0, STRIDE);
            }
            boolean travels = entry.moved && !others && velocity.len() < FURTHEST_MOVE;
            entry.body.setLinearVelocity(travels ? velocity.scl(PhysicsStep.TICKS_PER_SECOND) : velocity.setZero());
            entry.collider
                    .shape(step.obstacleForm(i), step.obstacleSize(i, size))
                    .sweepTo(now, at);
        }
        return others;
    }
}
