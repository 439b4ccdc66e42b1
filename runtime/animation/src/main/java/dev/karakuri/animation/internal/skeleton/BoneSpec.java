package dev.karakuri.animation.internal.skeleton;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What posing needs to know of one bone, in model space.
 *
 * @param node its rest transform relative to its parent, which then decides its position; null if it is unrotated
 */
public record BoneSpec(
        int parent,
        Vector3fc position,
        @Nullable Node node,
        int layer,
        boolean afterPhysics,
        @Nullable Vector3fc fixedAxis,
        Append append) {

    /** A scene graph's local transform, in model space's units and handedness. */
    public record Node(Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {}

    /** The share of another bone's movement that a bone adds to its own; the source is -1 for none. */
    public record Append(int source, float ratio, boolean rotation, boolean translation, boolean local) {}
}
