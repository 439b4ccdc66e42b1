package dev.karakuri.animation.internal.humanoid;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skinning.BindPose;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The pose in which a body stands plainly, from which its T pose is found. That is its rest pose, unless the file left
 * its nodes in the middle of some movement; then it is the pose that its skin was bound in.
 */
final class ReferencePose {
    /** As shares of the leg's length: how unlike two sides may be at rest, and how far a bound joint may have slid. */
    private static final float SYMMETRY = 0.03f;

    private static final float SLID = 0.15f;

    private final PackedSkeleton rig;
    private final BodyMap body;

    /** For each part, from rest to this pose. */
    private final Matrix4f[] moves = new Matrix4f[BodyMap.PARTS.size()];

    private final boolean isRest;

    ReferencePose(PackedSkeleton rig, BodyMap body, BindPose bindPose) {
        this.rig = rig;
        this.body = body;
        isRest = !body.isComplete() || isSymmetric();
        Matrix4f unscale = new Matrix4f();
        for (HumanBone part : BodyMap.PARTS) {
            HumanBone parent = part.parent();
            Matrix4f move = parent == null ? new Matrix4f() : moves[BodyMap.index(parent)];
            for (Matrix4f bound :
                    isRest || !body.has(part) ? List.<Matrix4f>of() : bindPose.fromRest(body.bone(part))) {
                if (parent == null && bound.isFinite()) {
                    unscale.scaling(1 / bound.getScale(new Vector3f()).y);
                }
                bound.mulLocalAffine(unscale);
                // Each skin has a space of its own, so only joints that meet their parent's are of the same one.
                float gap = bound.transformPosition(rest(part)).distance(move.transformPosition(rest(part)));
                if (bound.isFinite() && bound.determinant3x3() > 0 && (parent == null || gap < SLID * legLength())) {
                    move = bound;
                    break;
                }
            }
            moves[BodyMap.index(part)] = move;
        }
    }

    boolean isRest() {
        return isRest;
    }

    Vector3f position(HumanBone part) {
        return moves[BodyMap.index(part)].transformPosition(rest(part));
    }

    /** The turn from rest. */
    Quaternionf rotation(HumanBone part) {
        return moves[BodyMap.index(part)]
                .getUnnormalizedRotation(new Quaternionf())
                .normalize();
    }

    Vector3f rest(HumanBone part) {
        return Transforms.position(rig.restPositions, 3 * body.bone(part), new Vector3f());
    }

    float legLength() {
        Vector3f knee = rest(HumanBone.LEFT_LOWER_LEG);
        return knee.distance(rest(HumanBone.LEFT_UPPER_LEG)) + knee.distance(rest(HumanBone.LEFT_FOOT));
    }

    private boolean isSymmetric() {
        Vector3f across = rest(HumanBone.LEFT_UPPER_LEG)
                .sub(rest(HumanBone.RIGHT_UPPER_LEG))
                .normalize();
        for (HumanBone left : List.of(HumanBone.LEFT_LOWER_LEG, HumanBone.LEFT_FOOT, HumanBone.LEFT_HAND)) {
            Vector3f span = rest(left).sub(rest(BodyMap.onTheRight(left)));
            if (span.cross(across).length() > SYMMETRY * legLength()) {
                return false;
            }
        }
        return true;
    }
}
