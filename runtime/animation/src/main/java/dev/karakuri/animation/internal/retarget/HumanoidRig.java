package dev.karakuri.animation.internal.retarget;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.humanoid.BodyMap;
import dev.karakuri.animation.internal.humanoid.TPose;
import dev.karakuri.animation.internal.ik.SolvePlan;
import dev.karakuri.animation.internal.naming.ModelNames;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;

/**
 * What retargeting needs of a model with a whole body, at either end.
 *
 * @param center the bone that carries trunk and legs together
 */
public record HumanoidRig(
        ModelNames names, PackedSkeleton skeleton, SolvePlan plan, BodyMap body, TPose tPose, int center) {
    PoseBuffer newPose() {
        return new PoseBuffer(skeleton, plan.chainGoals, new float[names.morphs.size()]);
    }

    /** The bone that only twists, between a limb's bone and the next, as MikuMikuDance's arms have; or -1. */
    int twistBone(HumanBone part) {
        HumanBone next = TPose.pointsAt(part);
        if (next == null || !body.has(next) || !skeleton.isAtOrBelow(body.bone(next), body.bone(part))) {
            return -1;
        }
        for (int bone = body.bone(next); bone != body.bone(part); bone = skeleton.parents[bone]) {
            if (bone != body.bone(next) && skeleton.bones[bone].fixedAxis() != null) {
                return bone;
            }
        }
        return -1;
    }
}
