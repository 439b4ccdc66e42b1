package dev.karakuri.physics.internal.solver;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.btDispatcher;
import com.badlogic.gdx.physics.bullet.collision.btManifoldPoint;
import com.badlogic.gdx.physics.bullet.collision.btPersistentManifold;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import com.badlogic.gdx.utils.LongMap;
import dev.karakuri.physics.internal.contacts.ContactPoints;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3fc;

/**
 * Hands contact points to Bullet's solver. A pair keeps its manifold while it touches, and with it the last tick's
 * impulses to start from. Manifolds are emptied by their count alone: Bullet's own ways call the game's listener.
 */
final class Manifolds {
    /** Bullet's own bound. */
    private static final float MOST_FRICTION = 10;

    private final btDispatcher dispatcher;
    private final btManifoldPoint point;
    private final List<Slot> slots = new ArrayList<>();
    private final LongMap<Slot> slotOfPair = new LongMap<>();

    /** The solver goes by the order of the slots, so the lowest free one is taken, whatever was freed last. */
    private final BitSet taken = new BitSet();

    private final Vector3 vector = new Vector3();

    private static final class Slot {
        final btPersistentManifold manifold;
        long pair;
        int count;
        boolean renewed;

        Slot(btPersistentManifold manifold) {
            this.manifold = manifold;
        }
    }

    Manifolds(btDispatcher dispatcher, NativeObjects natives) {
        this.dispatcher = dispatcher;
        point = natives.own(new btManifoldPoint(vector, vector, vector, 0));
        natives.beforeFreeing(() -> slots.forEach(slot -> {
            slot.manifold.setNumContacts(0);
            dispatcher.releaseManifold(slot.manifold);
        }));
    }

    /** Sets the contacts of two bodies for the next step. {@code pair} is any number that stands for the two. */
    void set(long pair, btRigidBody a, btRigidBody b, ContactPoints points, float friction, float restitution) {
        Slot slot = slotOfPair.get(pair);
        if (slot == null) {
            slot = take(pair, a, b);
        }
        Vector3fc normal = points.normal();
        point.setNormalWorldOnB(vector.set(normal.x(), normal.y(), normal.z()));
        point.setCombinedFriction(Math.max(-MOST_FRICTION, Math.min(MOST_FRICTION, friction)));
        point.setCombinedRestitution(restitution);
        for (int i = 0; i < points.count(); i++) {
            Vector3fc onB = points.point(i);
            float distance = points.distance(i);
            point.setDistance(distance);
            point.setPositionWorldOnB(vector.set(onB.x(), onB.y(), onB.z()));
            point.setPositionWorldOnA(vector.add(distance * normal.x(), distance * normal.y(), distance * normal.z()));
            if (i < slot.count) {
                slot.manifold.replaceContactPoint(point, i);
            } else {
                slot.manifold.addManifoldPoint(point);
            }
        }
        if (points.count() < slot.count) {
            slot.manifold.setNumContacts(points.count());
        }
        slot.count = points.count();
        slot.renewed = true;
    }

    /** Drops the contacts of the pairs that have not been set since the last call. */
    void dropStale() {
        for (int i = taken.nextSetBit(0); i >= 0; i = taken.nextSetBit(i + 1)) {
            Slot slot = slots.get(i);
            if (!slot.renewed) {
                slot.manifold.setNumContacts(0);
                slot.count = 0;
                slotOfPair.remove(slot.pair);
                taken.clear(i);
            }
            slot.renewed = false;
        }
    }

    private Slot take(long pair, btRigidBody a, btRigidBody b) {
        int free = taken.nextClearBit(0);
        if (free == slots.size()) {
            slots.add(new Slot(dispatcher.getNewManifold(a, b)));
        }
        Slot slot = slots.get(free);
        slot.manifold.setBodies(a, b);
        slot.pair = pair;
        slotOfPair.put(pair, slot);
        taken.set(free);
        return slot;
    }
}
