package dev.karakuri.animation.internal.dynamics;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Carries transforms between a skeleton and a model's rigid bodies, in both directions. */
public final class BodyLinks {
    final int[] all;
    final int[] followers;
    final int[] simulated;

    /** The followers that simulated bodies hang from. */
    final int[] anchors;

    /** The bones that bodies drive, each after its parent. */
    public final int[] drivenBones;

    /** The bones that nothing swings from or with, whose bodies only push: as a rule, the arms and the legs. */
    final int[] limbs;

    private final PackedSkeleton rig;
    private final List<RigidBody> bodies;
    private final float[] offsets;
    private final float[] inverseOffsets;
    private final int[] driverOfBone;
    private final int[] drivenAndBelow;
    private final boolean[] swinging;
    private final float[] scratch = new float[2 * SIZE];

    public BodyLinks(PackedSkeleton rig, List<RigidBody> bodies, List<SpringJoint> joints) {
        this.rig = rig;
        this.bodies = bodies;
        all = IntStream.range(0, bodies.size()).toArray();
        followers = IntStream.of(all).filter(this::follows).toArray();
        simulated = IntStream.of(all).filter(body -> !follows(body)).toArray();
        anchors = joints.stream()
                .filter(joint -> follows(joint.bodyA()) != follows(joint.bodyB()))
                .mapToInt(joint -> follows(joint.bodyA()) ? joint.bodyA() : joint.bodyB())
                .distinct()
                .toArray();
        offsets = new float[all.length * SIZE];
        inverseOffsets = new float[all.length * SIZE];
        for (int body : all) {
            offsetFromBone(rig, bodies.get(body), offsets, body * SIZE);
            Transforms.invert(offsets, body * SIZE, inverseOffsets, body * SIZE);
        }
        driverOfBone = new int[rig.boneCount];
        Arrays.fill(driverOfBone, -1);
        boolean[] driven = new boolean[rig.boneCount];
        for (int body : simulated) {
            int bone = bodies.get(body).bone();
            if (bone >= 0) {
                driverOfBone[bone] = body;
                driven[bone] = true;
            }
        }
        swinging = new boolean[rig.boneCount];
        boolean[] moved = rig.withDescendants(driven);
        drivenBones = rig.inOrder(bone -> driven[bone]);
        drivenAndBelow = rig.inOrder(bone -> moved[bone]);
        boolean[] carrying = moved.clone();
        for (int anchor : anchors) {
            if (bodies.get(anchor).bone() >= 0) {
                carrying[bodies.get(anchor).bone()] = true;
            }
        }
        for (int i = rig.boneCount - 1; i >= 0; i--) {
            if (carrying[rig.order[i]] && rig.parents[rig.order[i]] >= 0) {
                carrying[rig.parents[rig.order[i]]] = true;
            }
        }
        limbs = rig.inOrder(bone -> !carrying[bone]);
    }

    /** Sets {@code dest} to a body's rest transform relative to its bone, or to the model if it has none. */
    public static void offsetFromBone(PackedSkeleton rig, RigidBody body, float[] dest, int at) {
        Transforms.fromAngles(body.position(), body.angles(), dest, at);
        for (int axis = 0; axis < 3 && body.bone() >= 0; axis++) {
            dest[at + axis] -= rig.restPositions[3 * body.bone() + axis];
        }
    }

    public boolean drives(int bone) {
        return driverOfBone[bone] >= 0;
    }

    /** Whether a driven bone takes its position from its body too. */
    boolean carries(int bone) {
        return bodies.get(driverOfBone[bone]).mode() == RigidBody.Mode.DRIVES_BONE;
    }

    /** Puts some bodies where their bones are, for a model that lies at {@code frame} in the simulation. */
    void place(int[] which, float[] world, float[] frame, float[] dest) {
        for (int body : which) {
            place(body, world, frame, dest);
        }
    }

    void place(int body, float[] world, float[] frame, float[] dest) {
        int bone = bodies.get(body).bone();
        int at = body * SIZE;
        Transforms.multiply(world, (bone < 0 ? rig.boneCount : bone) * SIZE, offsets, at, dest, at);
        Transforms.multiply(frame, 0, dest, at, dest, at);
        Transforms.normalize(dest, at);
    }

    /**
     * Marks the bodies of the bones whose physics is off. One below a bone that still swings is left to swing, since
     * holding it would hold that bone too.
     *
     * @return whether any is held that was not before
     */
    boolean hold(float[] physicsWeights, boolean[] held) {
        boolean caught = false;
        for (int bone : drivenAndBelow) {
            int body = driverOfBone[bone];
            int parent = rig.parents[bone];
            swinging[bone] = (parent >= 0 && swinging[parent]) || (body >= 0 && physicsWeights[bone] > 0);
            if (body >= 0) {
                caught |= !swinging[bone] && !held[body];
                held[body] = !swinging[bone];
            }
        }
        return caught;
    }

    /** Moves the driven bones of a finished skeleton to their bodies, and all below them along. */
    void drive(float[] transforms, float[] frame, PosedSkeleton skeleton) {
        for (int bone : drivenAndBelow) {
            int body = driverOfBone[bone];
            if (body >= 0) {
                Transforms.multiply(frame, 0, skeleton.world, skeleton.parentOffset(bone), scratch, 0);
                Transforms.invert(scratch, 0, scratch, 0);
                Transforms.multiply(transforms, body * SIZE, inverseOffsets, body * SIZE, scratch, SIZE);
                Transforms.multiply(scratch, 0, scratch, SIZE, scratch, 0);
                Transforms.normalize(scratch, 0);
                int at = bone * SIZE;
                System.arraycopy(scratch, 3, skeleton.local, at + 3, 4);
                for (int axis = 0; axis < 3 && carries(bone); axis++) {
                    skeleton.local[at + axis] = scratch[axis] - rig.restOffsets[3 * bone + axis];
                }
            }
            skeleton.place(bone);
        }
    }

    private boolean follows(int body) {
        return !bodies.get(body).isSimulated();
    }
}
