package dev.karakuri.physics;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.CollisionConstants;
import com.badlogic.gdx.physics.bullet.collision.btBoxShape;
import com.badlogic.gdx.physics.bullet.collision.btCapsuleShape;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btCollisionShape;
import com.badlogic.gdx.physics.bullet.collision.btSphereShape;
import com.badlogic.gdx.physics.bullet.collision.btStaticPlaneShape;
import com.badlogic.gdx.physics.bullet.dynamics.btGeneric6DofSpringConstraint;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody.btRigidBodyConstructionInfo;
import com.badlogic.gdx.physics.bullet.dynamics.btTypedConstraint;
import com.badlogic.gdx.physics.bullet.linearmath.btDefaultMotionState;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3fc;

/** Makes Bullet's counterparts of a model's bodies and joints, at rest, and hands them to one owner. */
final class BulletParts {
    /** A body with no extent has no inertia, and spins without bound. */
    private static final float SMALLEST_SIZE = 0.001f;

    private final NativeObjects natives;

    BulletParts(NativeObjects natives) {
        this.natives = natives;
    }

    btRigidBody floor() {
        btCollisionShape plane = natives.own(new btStaticPlaneShape(new Vector3(0, 1, 0), 0));
        return natives.own(new btRigidBody(0, null, plane));
    }

    btDefaultMotionState motionState(RigidBody body) {
        return natives.own(new btDefaultMotionState(matrix(rest(body.position(), body.angles()))));
    }

    btRigidBody body(RigidBody body, btDefaultMotionState state) {
        btCollisionShape shape = natives.own(shape(body));
        float mass = body.isSimulated() ? body.mass() : 0;
        Vector3 inertia = new Vector3();
        if (mass > 0) {
            shape.calculateLocalInertia(mass, inertia);
        }
        btRigidBodyConstructionInfo info = natives.own(new btRigidBodyConstructionInfo(mass, state, shape, inertia));
        info.setLinearDamping(body.linearDamping());
        info.setAngularDamping(body.angularDamping());
        info.setRestitution(body.restitution());
        info.setFriction(body.friction());
        info.setAdditionalDamping(true);
        btRigidBody made = natives.own(new btRigidBody(info));
        if (!body.isSimulated()) {
            made.setCollisionFlags(btCollisionObject.CollisionFlags.CF_KINEMATIC_OBJECT | made.getCollisionFlags());
        }
        made.setActivationState(CollisionConstants.DISABLE_DEACTIVATION);
        return made;
    }

    btTypedConstraint joint(SpringJoint joint, RigidBody a, btRigidBody madeA, RigidBody b, btRigidBody madeB) {
        btGeneric6DofSpringConstraint made =
                natives.own(new btGeneric6DofSpringConstraint(madeA, madeB, frame(joint, a), frame(joint, b), true));
        // Models were tuned on Bullet 2.75, which had no frame offset.
        made.setUseFrameOffset(false);
        made.setLinearLowerLimit(vector(joint.linearLower()));
        made.setLinearUpperLimit(vector(joint.linearUpper()));
        made.setAngularLowerLimit(vector(joint.angularLower()));
        made.setAngularUpperLimit(vector(joint.angularUpper()));
        for (int axis = 0; axis < 6; axis++) {
            float stiffness = axis < 3
                    ? joint.linearStiffness().get(axis)
                    : joint.angularStiffness().get(axis - 3);
            if (stiffness != 0) {
                made.enableSpring(axis, true);
                made.setStiffness(axis, stiffness);
            }
        }
        return made;
    }

    private static btCollisionShape shape(RigidBody body) {
        float x = Math.max(SMALLEST_SIZE, body.size().x());
        float y = Math.max(SMALLEST_SIZE, body.size().y());
        float z = Math.max(SMALLEST_SIZE, body.size().z());
        return switch (body.form()) {
            case SPHERE -> new btSphereShape(x);
            case BOX -> new btBoxShape(new Vector3(x, y, z));
            case CAPSULE -> new btCapsuleShape(x, y);
        };
    }

    /** A joint's rest transform as a body sees it. */
    private static Matrix4 frame(SpringJoint joint, RigidBody body) {
        return matrix(rest(body.position(), body.angles()).invertAffine().mul(rest(joint.position(), joint.angles())));
    }

    private static Matrix4d rest(Vector3fc position, Vector3fc angles) {
        Quaterniond rotation =
                turn(angles.y(), 0, 1, 0).mul(turn(angles.x(), 1, 0, 0)).mul(turn(angles.z(), 0, 0, 1));
        return new Matrix4d().translation(position).rotate(rotation);
    }

    /** JOML's own rotations use Math.sin, whose last bit differs between machines, and runs are chaotic. */
    private static Quaterniond turn(float radians, double x, double y, double z) {
        double sine = StrictMath.sin(radians / 2.0);
        return new Quaterniond(x * sine, y * sine, z * sine, StrictMath.cos(radians / 2.0));
    }

    private static Matrix4 matrix(Matrix4d matrix) {
        return new Matrix4(matrix.get(new float[16]));
    }

    private static Vector3 vector(Vector3fc vector) {
        return new Vector3(vector.x(), vector.y(), vector.z());
    }
}
