package dev.karakuri.animation.internal.ik;

import org.joml.Vector3fc;

/**
 * A rule by which one bone follows another.
 *
 * @param axis a unit vector along the node's own axes, in model space's handedness; unused by a rotation constraint
 */
public record ConstraintSpec(Kind kind, int source, Vector3fc axis, float weight) {
    /** What the bone takes from its source. */
    public enum Kind {
        ROTATION,
        ROLL,
        AIM
    }
}
