package dev.karakuri.physics.internal.settling;

import static dev.karakuri.animation.PhysicsStep.STRIDE;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SpringJoint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Puts back a body that has come off its joint, as a very light one between heavy ones can. It watches the shortest way
 * from each simulated body to one that follows its bone.
 */
public final class JointRecovery {
    /** How far a joint may stretch past its limits, in model units. Those of sound models stay within half of this. */
    private static final float SLACK = 3;

    /** Parents first. */
    private final List<Link> links = new ArrayList<>();

    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f onParent = new Vector3f();
    private final Vector3f onChild = new Vector3f();

    /** A joint's place in the axes of each of its bodies, the child's rotation in the parent's, and the widest gap. */
    private record Link(int parent, int child, Vector3f inParent, Vector3f inChild, Quaternionf turn, float reach) {}

    /** For a model whose bodies have the transforms {@code rest} at rest. */
    public JointRecovery(CharacterModel model, float[] rest) {
        int count = model.rigidBodies().size();
        List<List<SpringJoint>> jointsOf = new ArrayList<>();
        List<Integer> queue = new ArrayList<>();
        boolean[] reached = new boolean[count];
        for (int body = 0; body < count; body++) {
            jointsOf.add(new ArrayList<>());
            reached[body] = !model.rigidBodies().get(body).isSimulated();
            if (reached[body]) {
                queue.add(body);
            }
        }
        for (SpringJoint joint : model.joints()) {
            if (Float.isFinite(reach(joint))) {
                jointsOf.get(joint.bodyA()).add(joint);
                jointsOf.get(joint.bodyB()).add(joint);
            }
        }
        for (int next = 0; next < queue.size(); next++) {
            int parent = queue.get(next);
            for (SpringJoint joint : jointsOf.get(parent)) {
                int child = joint.bodyA() + joint.bodyB() - parent;
                if (!reached[child]) {
                    reached[child] = true;
                    queue.add(child);
                    links.add(link(joint, parent, child, rest));
                }
            }
        }
    }

    /** Moves each parted body that is not {@code fixed} to its rest place on its parent, and reports it. */
    public void putBack(float[] transforms, boolean[] fixed, IntConsumer moved) {
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            toWorld(transforms, link.child, onChild.set(link.inChild));
            toWorld(transforms, link.parent, onParent.set(link.inParent));
            if (!fixed[link.child] && !(onParent.distanceSquared(onChild) <= link.reach * link.reach)) {
                rotation(transforms, link.parent).mul(link.turn).normalize();
                onParent.sub(rotation.transform(link.inChild, onChild));
                int at = link.child * STRIDE;
                for (int axis = 0; axis < 3; axis++) {
                    transforms[at + axis] = onParent.get(axis);
                }
                transforms[at + 3] = rotation.x;
                transforms[at + 4] = rotation.y;
                transforms[at + 5] = rotation.z;
                transforms[at + 6] = rotation.w;
                moved.accept(link.child);
            }
        }
    }

    private Link link(SpringJoint joint, int parent, int child, float[] rest) {
        Quaternionf turn = new Quaternionf(rotation(rest, parent)).conjugate().mul(rotation(rest, child));
        return new Link(parent, child, toLocal(rest, parent, joint), toLocal(rest, child, joint), turn, reach(joint));
    }

    /** Infinite for a joint that slides freely. */
    private static float reach(SpringJoint joint) {
        float reach = SLACK;
        for (int axis = 0; axis < 3; axis++) {
            float lower = joint.linearLower().get(axis);
            float upper = joint.linearUpper().get(axis);
            reach += lower > upper ? Float.POSITIVE_INFINITY : Math.max(-lower, upper);
        }
        return reach;
    }

    private Vector3f toLocal(float[] transforms, int body, SpringJoint joint) {
        int at = body * STRIDE;
        Vector3f offset = new Vector3f(joint.position()).sub(transforms[at], transforms[at + 1], transforms[at + 2]);
        return rotation(transforms, body).conjugate().transformUnit(offset);
    }

    private void toWorld(float[] transforms, int body, Vector3f point) {
        int at = body * STRIDE;
        rotation(transforms, body).transformUnit(point).add(transforms[at], transforms[at + 1], transforms[at + 2]);
    }

    private Quaternionf rotation(float[] transforms, int body) {
        int at = body * STRIDE;
        return rotation.set(transforms[at + 3], transforms[at + 4], transforms[at + 5], transforms[at + 6]);
    }
}
