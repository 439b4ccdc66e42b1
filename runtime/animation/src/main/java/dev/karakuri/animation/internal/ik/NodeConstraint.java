package dev.karakuri.animation.internal.ik;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import dev.karakuri.animation.internal.skeleton.RestFrames;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One of VRM's node constraints, in terms of rotations from rest. It replaces its bone's rotation. */
final class NodeConstraint {
    private final int bone;
    private final ConstraintSpec spec;

    /** The axis at rest, in model space. */
    private final Vector3f axis;

    /** From the axes in which the source turns to those in which the bone is to. */
    private final Quaternionf transfer = new Quaternionf();

    private final Quaternionf inverseTransfer;

    private NodeConstraint(PackedSkeleton rig, int bone, ConstraintSpec spec) {
        this.bone = bone;
        this.spec = spec;
        RestFrames frames = rig.frames();
        Quaternionf own = frames.nodeAxes(bone, new Quaternionf());
        axis = own.transform(new Vector3f(spec.axis()));
        if (spec.kind() == ConstraintSpec.Kind.ROTATION) {
            frames.nodeAxes(spec.source(), transfer).conjugate().premul(own);
        } else {
            frames.rotation(rig.parents[spec.source()]).conjugate(transfer).premul(frames.rotation(rig.parents[bone]));
        }
        inverseTransfer = transfer.conjugate(new Quaternionf());
    }

    /** Each after the constraints on its source and on the bones above either. One in a loop sees the keys. */
    static NodeConstraint[] inOrder(PackedSkeleton rig, @Nullable ConstraintSpec[] specs) {
        List<NodeConstraint> ordered = new ArrayList<>();
        byte[] visits = new byte[specs.length];
        int[] stack = new int[specs.length];
        for (int start = 0; start < specs.length; start++) {
            int depth = 0;
            if (specs[start] != null && visits[start] == 0) {
                stack[depth++] = start;
            }
            while (depth > 0) {
                int bone = stack[depth - 1];
                ConstraintSpec spec = specs[bone];
                int visit = visits[bone]++;
                int needed = visit == 0 ? rig.parents[bone] : visit == 1 && spec != null ? spec.source() : -1;
                if (needed >= 0 && visits[needed] == 0) {
                    stack[depth++] = needed;
                } else if (visit == 2) {
                    depth--;
                    if (spec != null) {
                        ordered.add(new NodeConstraint(rig, bone, spec));
                    }
                }
            }
        }
        return ordered.toArray(new NodeConstraint[0]);
    }

    /** The other arguments are scratch space. */
    void apply(PosedSkeleton skeleton, Quaternionf rotation, Vector3f vector) {
        float[] local = skeleton.local;
        if (spec.kind() == ConstraintSpec.Kind.AIM) {
            float[] world = skeleton.world;
            Transforms.position(world, skeleton.refresh(spec.source()), vector);
            int at = skeleton.refresh(bone);
            vector.sub(world[at], world[at + 1], world[at + 2]);
            Transforms.rotation(world, skeleton.parentOffset(bone), rotation).transformInverse(vector);
            Rotations.arc(axis, vector, rotation);
        } else {
            Transforms.rotation(local, spec.source() * SIZE, rotation)
                    .premul(transfer)
                    .mul(inverseTransfer);
            if (spec.kind() == ConstraintSpec.Kind.ROLL) {
                Rotations.twist(rotation, axis);
            }
        }
        Transforms.setRotation(rotation, local, bone * SIZE);
        Transforms.slerp(Transforms.IDENTITY, 0, local, bone * SIZE, spec.weight(), local, bone * SIZE);
        skeleton.changed(bone);
    }
}
