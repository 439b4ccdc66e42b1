package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.ik.ConstraintSpec;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A rule by which a bone's rotation follows another bone, its source, as VRM 1.0's node constraints do. They apply after
 * IK and before physics. An axis is one of the bone's own, right-handed; a weight runs from 0 to 1. Immutable.
 */
public final class BoneConstraint {
    final ConstraintSpec spec;

    private BoneConstraint(ConstraintSpec.Kind kind, int source, Vector3fc axis, float weight) {
        Vector3f unit = new Vector3f(axis).mul(1, 1, -1).div(Require.positive("the length of axis", axis.length()));
        spec = new ConstraintSpec(kind, Require.notNegative("source", source), unit, Require.share("weight", weight));
    }

    /** Turns it about its own axes as the source turns about those of its own. */
    public static BoneConstraint rotation(int source, float weight) {
        return new BoneConstraint(ConstraintSpec.Kind.ROTATION, source, new Vector3f(1, 0, 0), weight);
    }

    /** Gives it the part of the source's turn that twists about an axis, as a twist bone in a forearm takes the hand's. */
    public static BoneConstraint roll(int source, Vector3fc axis, float weight) {
        return new BoneConstraint(ConstraintSpec.Kind.ROLL, source, axis, weight);
    }

    /** Points an axis at the source, as a sleeve follows an arm without its twist. */
    public static BoneConstraint aim(int source, Vector3fc axis, float weight) {
        return new BoneConstraint(ConstraintSpec.Kind.AIM, source, axis, weight);
    }

    /** The bone that it follows. */
    public int source() {
        return spec.source();
    }
}
