package dev.karakuri.physics;

import static dev.karakuri.animation.PhysicsStep.STRIDE;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.bt32BitAxisSweep3;
import com.badlogic.gdx.physics.bullet.collision.btCollisionDispatcher;
import com.badlogic.gdx.physics.bullet.collision.btDefaultCollisionConfiguration;
import com.badlogic.gdx.physics.bullet.collision.btDefaultCollisionConstructionInfo;
import com.badlogic.gdx.physics.bullet.dynamics.btDiscreteDynamicsWorld;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import com.badlogic.gdx.physics.bullet.dynamics.btSequentialImpulseConstraintSolver;
import com.badlogic.gdx.physics.bullet.dynamics.btTypedConstraint;
import com.badlogic.gdx.physics.bullet.linearmath.btDefaultMotionState;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsStep;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3fc;

/**
 * A Bullet world that holds one model's bodies and joints. It calls only those getters of gdx-bullet that take a
 * destination: the others return an object that all threads share.
 */
final class BulletWorld {
    private static final float TICK = 1f / PhysicsStep.TICKS_PER_SECOND;

    /** The broad phase is exact within this reach of the origin, near which the puppet keeps its bodies. */
    private static final float REACH = 2048;

    /** Bullet's own pools would take 4 MB for each puppet. Past these it allocates as it needs. */
    private static final int POOLED_CONTACTS = 512;

    /**
     * A filter has the 16 groups twice: for simulated bodies in the low half, and for those that follow bones in the
     * high half, which lets it leave out pairs of followers.
     */
    private static final int FOLLOWER_SHIFT = 16;

    private static final int EVERY_GROUP = 0xFFFF;

    private final NativeObjects natives = new NativeObjects(this);
    private final List<RigidBody> data;
    private final List<btRigidBody> bodies = new ArrayList<>();
    private final List<btDefaultMotionState> states = new ArrayList<>();

    private final btDiscreteDynamicsWorld world;
    private final btRigidBody floor;
    private final float[] floorPlaced = new float[STRIDE];
    private final Matrix4 matrix = new Matrix4();
    private final Matrix4f transform = new Matrix4f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3 vector = new Vector3();

    private BulletWorld(CharacterModel model) {
        data = model.rigidBodies();
        btDefaultCollisionConstructionInfo pools = natives.own(new btDefaultCollisionConstructionInfo());
        pools.setDefaultMaxPersistentManifoldPoolSize(POOLED_CONTACTS);
        pools.setDefaultMaxCollisionAlgorithmPoolSize(POOLED_CONTACTS);
        btDefaultCollisionConfiguration configuration = natives.own(new btDefaultCollisionConfiguration(pools));
        btCollisionDispatcher dispatcher = natives.own(new btCollisionDispatcher(configuration));
        // The usual tree of boxes balances itself by comparing addresses, so no two runs on it are the same.
        bt32BitAxisSweep3 broadPhase = natives.own(new bt32BitAxisSweep3(
                new Vector3(-REACH, -REACH, -REACH), new Vector3(REACH, REACH, REACH), data.size() + 2L, null, true));
        btSequentialImpulseConstraintSolver solver = natives.own(new btSequentialImpulseConstraintSolver());
        world = natives.own(new btDiscreteDynamicsWorld(dispatcher, broadPhase, solver, configuration));
        world.setLatencyMotionStateInterpolation(false);

        BulletParts parts = new BulletParts(natives);
        floor = parts.floor();
        world.addRigidBody(floor, EVERY_GROUP << FOLLOWER_SHIFT, EVERY_GROUP);
        for (RigidBody body : data) {
            btDefaultMotionState state = parts.motionState(body);
            btRigidBody made = parts.body(body, state);
            states.add(state);
            bodies.add(made);
            int mask = body.collidesWith();
            if (body.isSimulated()) {
                world.addRigidBody(made, 1 << body.group(), mask | mask << FOLLOWER_SHIFT);
            } else {
                world.addRigidBody(made, 1 << (body.group() + FOLLOWER_SHIFT), mask);
            }
        }
        List<btTypedConstraint> joints = new ArrayList<>();
        for (SpringJoint joint : model.joints()) {
            RigidBody a = data.get(joint.bodyA());
            RigidBody b = data.get(joint.bodyB());
            // Bullet divides by the sum of the inverse masses, which is 0 between two followers.
            if (a.isSimulated() || b.isSimulated()) {
                btTypedConstraint made = parts.joint(joint, a, bodies.get(joint.bodyA()), b, bodies.get(joint.bodyB()));
                joints.add(made);
                world.addConstraint(made, false);
            }
        }
        natives.beforeFreeing(emptying(world, joints, bodies, floor));
    }

    private static Runnable emptying(
            btDiscreteDynamicsWorld world,
            List<btTypedConstraint> joints,
            List<btRigidBody> bodies,
            btRigidBody floor) {
        return () -> {
            joints.forEach(world::removeConstraint);
            bodies.forEach(world::removeRigidBody);
            world.removeRigidBody(floor);
        };
    }

    static BulletWorld of(CharacterModel model) {
        synchronized (NativeObjects.LOCK) {
            return new BulletWorld(model);
        }
    }

    void place(PhysicsStep step) {
        placeFloor(step.floor());
        for (int i = 0; i < bodies.size(); i++) {
            load(step.bodies(), i * STRIDE);
            btRigidBody body = bodies.get(i);
            body.setCenterOfMassTransform(matrix);
            body.setInterpolationWorldTransform(matrix);
            states.get(i).setWorldTransform(matrix);
        }
    }

    void advance(PhysicsStep step) {
        float[] transforms = step.bodies();
        float[] kicks = step.kicks();
        Vector3fc gravity = step.gravity();
        world.setGravity(vector.set(gravity.x(), gravity.y(), gravity.z()));
        placeFloor(step.floor());
        for (int i = 0; i < bodies.size(); i++) {
            if (!data.get(i).isSimulated()) {
                // Moved through its motion state, a follower gets the velocity that it needs to push the others.
                load(transforms, i * STRIDE);
                states.get(i).setWorldTransform(matrix);
            } else if (!vector.set(kicks[3 * i], kicks[3 * i + 1], kicks[3 * i + 2])
                    .isZero()) {
                bodies.get(i).applyCentralImpulse(vector.scl(data.get(i).mass()));
            }
        }
        world.stepSimulation(TICK, 0);
        for (int i = 0; i < bodies.size(); i++) {
            if (data.get(i).isSimulated()) {
                bodies.get(i).getWorldTransform(matrix);
                store(transforms, i * STRIDE);
            }
        }
    }

    void free() {
        natives.free();
    }

    private void placeFloor(float[] wanted) {
        if (!Arrays.equals(wanted, floorPlaced)) {
            System.arraycopy(wanted, 0, floorPlaced, 0, STRIDE);
            load(wanted, 0);
            floor.setWorldTransform(matrix);
        }
    }

    private void load(float[] t, int at) {
        matrix.set(t[at], t[at + 1], t[at + 2], t[at + 3], t[at + 4], t[at + 5], t[at + 6]);
    }

    private void store(float[] dest, int at) {
        rotation.setFromNormalized(transform.set(matrix.val)).normalize();
        dest[at] = transform.m30();
        dest[at + 1] = transform.m31();
        dest[at + 2] = transform.m32();
        dest[at + 3] = rotation.x;
        dest[at + 4] = rotation.y;
        dest[at + 5] = rotation.z;
        dest[at + 6] = rotation.w;
    }
}
