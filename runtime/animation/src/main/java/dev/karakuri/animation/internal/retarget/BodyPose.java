package dev.karakuri.animation.internal.retarget;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.humanoid.BodyMap;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A pose that belongs to no rig. Rotations count from the T pose, in a space where the body at rest faces -Z. Lengths
 * are in legs, from the point below the hips at rest, at the height of the ankles.
 */
final class BodyPose {
    /** The point between the hip joints. */
    final Vector3f hips = new Vector3f();

    /** The point between the shoulder joints. */
    final Vector3f shoulders = new Vector3f();

    /** The left, then the right. */
    final Vector3f[] ankles = {new Vector3f(), new Vector3f()};

    private final Quaternionf[] rotations =
            BodyMap.PARTS.stream().map(part -> new Quaternionf()).toArray(Quaternionf[]::new);

    Quaternionf rotation(HumanBone part) {
        return rotations[BodyMap.index(part)];
    }
}
