package dev.karakuri.physics.internal.solver;

import static dev.karakuri.animation.PhysicsStep.STRIDE;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.CollisionConstants;
import com.badlogic.gdx.physics.bullet.collision.bt32BitAxisSweep3;
import com.badlogic.gdx.physics.bullet.collision.btCollisionDispatcher;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btDefaultCollisionConfiguration;
import com.badlogic.gdx.physics.bullet.collision.btDefaultCollisionConstructionInfo;
import com.badlogic.gdx.physics.bullet.collision.btSphereShape;
import com.badlogic.gdx.physics.bullet.dynamics.btDiscreteDynamicsWorld;
import com.badlogic.gdx.physics.bullet.dynamics.btGeneric6DofSpringConstraint;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody.btRigidBodyConstructionInfo;
import com.badlogic.gdx.physics.bullet.dynamics.btSequentialImpulseConstraintSolver;
import com.badlogic.gdx.physics.bullet.dynamics.btTypedConstraint;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsStep;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3fc;

/**
 * A Bullet world that holds one model's bodies and joints, and detects no collisions: it is given its contacts. It
 * calls only those getters of gdx-bullet that take a destination: the others return an object that all threads share.
 */
final class BulletWorld {
    private static final float TICK = 1f / PhysicsStep.TICKS_PER_SECOND;

    /** Bullet's own pools would take 4 MB for each puppet. Past these it allocates as it needs. */
    private static final int POOLED_MANIFOLDS = 64;

    /** The least share of its velocity that a body with drag loses in a second. */
    private static final float DRAG = 0.995f;

    /** For each body, whether the solver cannot move it. */
    final boolean[] fixed;

    final Manifolds manifolds;

    private final List<RigidBody> data;
    private final List<SpringJoint> jointData;
    private final Vector3[] inertias;
    private final btDiscreteDynamicsWorld world;
    private final btRigidBody[] bodies;
    private final btTypedConstraint[] joints;
    private final btRigidBody floor;
    private final btSphereShape point;
    private final NativeObjects natives;
    private final boolean[] dragged;
    private boolean jointsStale = true;
    private final Matrix4 matrix = new Matrix4();
    private final Matrix4f transform = new Matrix4f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3 vector = new Vector3();

    /** The caller holds {@link NativeObjects#LOCK}. */
    BulletWorld(CharacterModel model, RestPose rest, NativeObjects natives) {
        this.natives = natives;
        data = model.rigidBodies();
        jointData = model.joints();
        inertias = rest.inertias;
        fixed = new boolean[data.size()];
        dragged = new boolean[data.size()];
        btDefaultCollisionConstructionInfo pools = natives.own(new btDefaultCollisionConstructionInfo());
        pools.setDefaultMaxPersistentManifoldPoolSize(POOLED_MANIFOLDS);
        pools.setDefaultMaxCollisionAlgorithmPoolSize(1);
        btDefaultCollisionConfiguration configuration = natives.own(new btDefaultCollisionConfiguration(pools));
        btCollisionDispatcher dispatcher = natives.own(new btCollisionDispatcher(configuration));
        // A world must have a broad phase. Every body lies in one corner of this one, so it never has any work.
        bt32BitAxisSweep3 idle = natives.own(new bt32BitAxisSweep3(
                new Vector3(1e9f, 1e9f, 1e9f), new Vector3(2e9f, 2e9f, 2e9f), data.size() + 2L, null, true));
        btSequentialImpulseConstraintSolver solver = natives.own(new btSequentialImpulseConstraintSolver());
        world = natives.own(new btDiscreteDynamicsWorld(dispatcher, idle, solver, configuration));
        // Bullet finds islands by its own pairs, so it would miss the contacts that join two.
        world.getSimulationIslandManager().setSplitIslands(false);

        point = natives.own(new btSphereShape(0));
        floor = natives.own(new btRigidBody(0, null, point));
        btRigidBodyConstructionInfo info = natives.own(new btRigidBodyConstructionInfo(1, null, point));
        info.setAdditionalDamping(true);
        bodies = new btRigidBody[data.size()];
        for (int body = 0; body < bodies.length; body++) {
            bodies[body] = natives.own(new btRigidBody(info));
            bodies[body].setActivationState(CollisionConstants.DISABLE_DEACTIVATION);
            fixed[body] = !data.get(body).isSimulated();
            setMass(body);
            setDamping(body);
            place(body, rest.transforms);
            world.addRigidBody(bodies[body], 0, 0);
        }
        joints = new btTypedConstraint[jointData.size()];
        for (int joint = 0; joint < joints.length; joint++) {
            joints[joint] =
                    natives.own(joint(jointData.get(joint), rest.frames[2 * joint], rest.frames[2 * joint + 1]));
            world.addConstraint(joints[joint], false);
        }
        manifolds = new Manifolds(dispatcher, natives);
        natives.beforeFreeing(emptying(world, joints, bodies));
    }

    btRigidBody body(int body) {
        return bodies[body];
    }

    /** A body that never moves. */
    btRigidBody floor() {
        return floor;
    }

    /** A new body outside the world, which pushes with whatever velocity it is given. */
    btRigidBody newPusher() {
        synchronized (NativeObjects.LOCK) {
            btRigidBody pusher = natives.own(new btRigidBody(0, null, point));
            pusher.setCollisionFlags(btCollisionObject.CollisionFlags.CF_KINEMATIC_OBJECT);
            return pusher;
        }
    }

    /** Takes a simulated body from the solver, or gives it back. Either way it starts at rest. */
    void setFixed(int body, boolean wanted) {
        if (fixed[body] != wanted) {
            fixed[body] = wanted;
            setMass(body);
            stop(body);
            jointsStale = true;
        }
    }

    void setDrag(int body, boolean wanted) {
        if (dragged[body] != wanted) {
            dragged[body] = wanted;
            setDamping(body);
        }
    }

    /** Puts a body at its transform in an array, keeping its velocity. */
    void place(int body, float[] transforms) {
        bodies[body].setCenterOfMassTransform(load(transforms, body * STRIDE));
        bodies[body].setInterpolationWorldTransform(matrix);
    }

    /** Has a fixed body travel to its transform in the next step, which gives it the velocity to push others with. */
    void lead(int body, float[] transforms) {
        bodies[body].setWorldTransform(load(transforms, body * STRIDE));
    }

    void stop(int body) {
        bodies[body].setLinearVelocity(vector.setZero());
        bodies[body].setAngularVelocity(vector);
    }

    void kick(int body, float x, float y, float z) {
        bodies[body].applyCentralImpulse(vector.set(x, y, z).scl(data.get(body).mass()));
    }

    /** Advances a tick, and writes the transforms of the bodies that are not fixed. */
    void step(Vector3fc gravity, float[] dest) {
        // Bullet divides by the sum of the inverse masses, which is 0 between two fixed bodies.
        for (int joint = 0; jointsStale && joint < joints.length; joint++) {
            SpringJoint ends = jointData.get(joint);
            joints[joint].setEnabled(!fixed[ends.bodyA()] || !fixed[ends.bodyB()]);
        }
        jointsStale = false;
        world.setGravity(vector.set(gravity.x(), gravity.y(), gravity.z()));
        world.stepSimulation(TICK, 0);
        for (int body = 0; body < bodies.length; body++) {
            if (!fixed[body]) {
                bodies[body].getWorldTransform(matrix);
                store(dest, body * STRIDE);
            }
        }
    }

    private static Runnable emptying(btDiscreteDynamicsWorld world, btTypedConstraint[] joints, btRigidBody[] bodies) {
        return () -> {
            Arrays.stream(joints).forEach(world::removeConstraint);
            Arrays.stream(bodies).forEach(world::removeRigidBody);
        };
    }

    private void setMass(int body) {
        float mass = fixed[body] ? 0 : data.get(body).mass();
        bodies[body].setCollisionFlags(fixed[body] ? btCollisionObject.CollisionFlags.CF_KINEMATIC_OBJECT : 0);
        bodies[body].setMassProps(mass, vector.set(inertias[body]).scl(mass));
        bodies[body].updateInertiaTensor();
    }

    private void setDamping(int body) {
        float least = dragged[body] ? DRAG : 0;
        bodies[body].setDamping(
                Math.max(least, data.get(body).linearDamping()),
                Math.max(least, data.get(body).angularDamping()));
    }

    private btTypedConstraint joint(SpringJoint joint, Matrix4 inA, Matrix4 inB) {
        btGeneric6DofSpringConstraint made =
                new btGeneric6DofSpringConstraint(bodies[joint.bodyA()], bodies[joint.bodyB()], inA, inB, true);
        // Models were tuned on Bullet 2.75, which had no frame offset.
        made.setUseFrameOffset(false);
        made.setLinearLowerLimit(vector(joint.linearLower()));
        made.setLinearUpperLimit(vector(joint.linearUpper()));
        made.setAngularLowerLimit(vector(joint.angularLower()));
        made.setAngularUpperLimit(vector(joint.angularUpper()));
        for (int axis = 0; axis < 6; axis++) {
            float stiffness = (axis < 3 ? joint.linearStiffness() : joint.angularStiffness()).get(axis % 3);
            if (stiffness != 0) {
                made.enableSpring(axis, true);
                made.setStiffness(axis, stiffness);
            }
        }
        return made;
    }

    private Vector3 vector(Vector3fc value) {
        return vector.set(value.x(), value.y(), value.z());
    }

    private Matrix4 load(float[] t, int at) {
        return matrix.set(t[at], t[at + 1], t[at + 2], t[at + 3], t[at + 4], t[at + 5], t[at + 6]);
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
