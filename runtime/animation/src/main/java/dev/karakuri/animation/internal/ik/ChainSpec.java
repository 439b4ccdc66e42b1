package dev.karakuri.animation.internal.ik;

import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** An IK chain as a model gives it. Its links count from the effector's end. */
public record ChainSpec(int goal, int effector, int iterations, float stepLimit, List<Link> links) {
    /** Both limits are null for a link that turns freely. */
    public record Link(
            int bone, @Nullable Vector3fc lower, @Nullable Vector3fc upper) {}
}
