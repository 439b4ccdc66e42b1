package dev.karakuri.animation.internal.humanoid;

import java.util.List;
import org.joml.Vector3f;

/** The four limbs and the head, from which the rest of a body follows by the hierarchy. */
record BodyOutline(LimbBones leftLeg, LimbBones rightLeg, LimbBones leftArm, LimbBones rightArm, int head) {
    boolean isWhole() {
        return head >= 0
                && List.of(leftLeg, rightLeg, leftArm, rightArm).stream().allMatch(LimbBones::isWhole);
    }

    /** Whether its back lies across its legs and its arms reach the ground: riggers call forelegs arms too. */
    boolean standsOnAllFours(RigTree tree) {
        if (!leftLeg.isWhole() || !leftArm.isWhole()) {
            return false;
        }
        Vector3f foot = tree.position(leftLeg.tip());
        Vector3f up = tree.position(leftLeg.upper()).sub(foot);
        Vector3f back = tree.position(leftArm.upper()).sub(tree.position(leftLeg.upper()));
        return up.angleCos(back) < 0.6f
                && tree.position(leftArm.tip()).sub(foot).dot(up) < 0.4f * up.lengthSquared();
    }

    BodyOutline withoutArms() {
        return new BodyOutline(leftLeg, rightLeg, LimbBones.NONE, LimbBones.NONE, head);
    }
}
