package dev.karakuri.animation.internal.hit;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** All points within a radius of a line between two ends, which a bone carries. They are in model space, at rest. */
public record BoneCapsule(int bone, Vector3fc from, Vector3fc to, float radius) {
    /** Sets its ends as a finished skeleton carries them, and returns its radius there. */
    public float place(PackedSkeleton rig, PosedSkeleton skeleton, Vector3f destFrom, Vector3f destTo) {
        float[] rest = rig.restPositions;
        from.sub(rest[3 * bone], rest[3 * bone + 1], rest[3 * bone + 2], destFrom);
        to.sub(rest[3 * bone], rest[3 * bone + 1], rest[3 * bone + 2], destTo);
        if (skeleton.scales == null) {
            Transforms.transformPoint(skeleton.world, bone * SIZE, destFrom);
            Transforms.transformPoint(skeleton.world, bone * SIZE, destTo);
            return radius;
        }
        float[] m = skeleton.affine;
        int at = bone * Affines.WIDTH;
        Affines.transformPoint(m, at, destFrom);
        Affines.transformPoint(m, at, destTo);
        float scales = 0;
        for (int column = at; column < at + 3; column++) {
            scales += Vector3f.length(m[column], m[column + 4], m[column + 8]);
        }
        return radius * scales / 3;
    }
}
