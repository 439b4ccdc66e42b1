package dev.karakuri.physics.internal.solver;

import static dev.karakuri.animation.PhysicsStep.STRIDE;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** What follows from where a model's bodies and joints lie at rest: the joints' frames, and the bodies' inertia. */
final class RestPose {
    /**
     * Ten rounds of the solver hold a joint only if turning the body costs something beside swinging it. So a body's
     * inertia about an axis is at least this share of that of its mass at its joint: one for the joint's distance from
     * the axis, and one for its distance from the centre. Bodies of about the size of their bones have more anyway.
     */
    private static final float LEAST_SHARE_ACROSS = 0.15f;

    private static final float LEAST_SHARE_ALONG = 0.02f;

    /** It is raised no further than to that of a body of ordinary size, so that models play as they were tuned. */
    private static final float ORDINARY_INERTIA = 0.3f;

    /** Authors put a joint further away than this to have a body slide, and count on its low inertia. */
    private static final float LONGEST_LEVER = 6;

    /** About the length of a body without thickness, which would spin without bound. */
    private static final float LEAST_INERTIA = 1e-3f;

    /** A body with less about every axis, such as a sphere under 2 cm in radius, spins faster than a tick can follow. */
    private static final float LEAST_LARGEST_INERTIA = 0.025f;

    /** A transform for each body. */
    final float[] transforms;

    /** For each body of unit mass, about its own axes. */
    final Vector3[] inertias;

    /** Two for each joint: its transform as body A sees it, and as body B does. */
    final Matrix4[] frames;

    RestPose(CharacterModel model) {
        List<RigidBody> bodies = model.rigidBodies();
        transforms = new float[bodies.size() * STRIDE];
        inertias = new Vector3[bodies.size()];
        Quaterniond[] inverses = new Quaterniond[bodies.size()];
        for (int body = 0; body < bodies.size(); body++) {
            Vector3fc at = bodies.get(body).position();
            Quaterniond turn = rotation(bodies.get(body).angles());
            float[] transform = {at.x(), at.y(), at.z(), (float) turn.x, (float) turn.y, (float) turn.z, (float) turn.w
            };
            System.arraycopy(transform, 0, transforms, body * STRIDE, STRIDE);
            inverses[body] = turn.conjugate();
            inertias[body] = inertia(bodies.get(body));
        }
        frames = new Matrix4[2 * model.joints().size()];
        Vector3d[] levers = new Vector3d[bodies.size()];
        Arrays.fill(levers, new Vector3d());
        for (int i = 0; i < model.joints().size(); i++) {
            SpringJoint joint = model.joints().get(i);
            Quaterniond rotation = rotation(joint.angles());
            for (int end = 0; end < 2; end++) {
                int body = end == 0 ? joint.bodyA() : joint.bodyB();
                Vector3d at = inverses[body].transformUnit(
                        new Vector3d(joint.position()).sub(bodies.get(body).position()));
                frames[2 * i + end] = matrix(at, inverses[body].mul(rotation, new Quaterniond()));
                if (at.length() > levers[body].length() && at.length() < LONGEST_LEVER) {
                    levers[body] = at;
                }
            }
        }
        for (int body = 0; body < bodies.size(); body++) {
            raise(inertias[body], levers[body]);
        }
    }

    /** As Bullet has it, which takes a capsule for its bounding box. */
    private static Vector3 inertia(RigidBody body) {
        float x = Math.max(0, body.size().x());
        float y = Math.max(0, body.size().y());
        return switch (body.form()) {
            case SPHERE -> new Vector3(1, 1, 1).scl(0.4f * x * x);
            case BOX -> boxInertia(x, y, Math.max(0, body.size().z()));
            case CAPSULE -> boxInertia(x, x + y / 2, x);
        };
    }

    private static Vector3 boxInertia(float x, float y, float z) {
        return new Vector3(y * y + z * z, x * x + z * z, x * x + y * y).scl(1 / 3f);
    }

    private static void raise(Vector3 inertia, Vector3d lever) {
        if (Math.max(inertia.x, Math.max(inertia.y, inertia.z)) < LEAST_LARGEST_INERTIA) {
            inertia.set(LEAST_LARGEST_INERTIA, LEAST_LARGEST_INERTIA, LEAST_LARGEST_INERTIA);
        }
        inertia.set(raised(inertia.x, lever, 0), raised(inertia.y, lever, 1), raised(inertia.z, lever, 2));
    }

    private static float raised(float inertia, Vector3d lever, int axis) {
        double squared = lever.lengthSquared();
        double across = squared - lever.get(axis) * lever.get(axis);
        double least = Math.max(LEAST_INERTIA, Math.max(LEAST_SHARE_ALONG * squared, LEAST_SHARE_ACROSS * across));
        return (float) Math.max(inertia, Math.min(least, ORDINARY_INERTIA));
    }

    private static Quaterniond rotation(Vector3fc angles) {
        return turn(angles.y(), 0, 1, 0).mul(turn(angles.x(), 1, 0, 0)).mul(turn(angles.z(), 0, 0, 1));
    }

    /** JOML's own rotations use Math.sin, whose last bit differs between machines, and runs are chaotic. */
    private static Quaterniond turn(float radians, double x, double y, double z) {
        double sine = StrictMath.sin(radians / 2.0);
        return new Quaterniond(x * sine, y * sine, z * sine, StrictMath.cos(radians / 2.0));
    }

    private static Matrix4 matrix(Vector3d at, Quaterniond turn) {
        return new Matrix4()
                .set((float) at.x, (float) at.y, (float) at.z, (float) turn.x, (float) turn.y, (float) turn.z, (float)
                        turn.w);
    }
}
