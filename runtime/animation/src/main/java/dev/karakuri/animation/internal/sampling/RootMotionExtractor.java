package dev.karakuri.animation.internal.sampling;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;

/**
 * How far a motion has carried its character: the hips' progress along the line from where they start to where they
 * end. Sway across that line stays in the pose.
 */
public final class RootMotionExtractor {
    /** The unit direction of travel in model space; 0 for a motion that ends where it starts. */
    public final float directionX;

    public final float directionZ;

    /** The length of one pass through the motion, in model space. */
    public final float length;

    /** Of the hips and the bones above them, the one whose own keys go furthest; -1 in a model without bones. */
    public final int carrier;

    private final PackedSkeleton rig;
    private final MotionSampler sampler;
    private final int hips;
    private final float startX;
    private final float startZ;
    private final float[] position = new float[3];
    private final float[] keyed = new float[Transforms.SIZE];

    /** The {@code hips} are -1 only in a model without bones. */
    public RootMotionExtractor(PackedSkeleton rig, int hips, MotionSampler sampler, double duration) {
        this.rig = rig;
        this.hips = hips;
        this.sampler = sampler;
        locateHips(0);
        startX = position[0];
        startZ = position[2];
        locateHips(duration);
        float x = position[0] - startX;
        float z = position[2] - startZ;
        float distance = (float) Math.sqrt(x * x + z * z);
        length = distance > 1e-3f ? distance : 0;
        directionX = length > 0 ? x / length : 0;
        directionZ = length > 0 ? z / length : 0;
        carrier = furthestKeyed(duration);
    }

    public float progress(double seconds) {
        locateHips(seconds);
        return (position[0] - startX) * directionX + (position[2] - startZ) * directionZ;
    }

    /** Takes the travel out of a pose. IK goals often hang beside the hips, so every parentless bone goes back. */
    public void remove(double seconds, PoseBuffer pose) {
        float progress = progress(seconds);
        for (int bone : rig.roots) {
            shift(bone, -progress, pose);
        }
    }

    /** Moves a parentless bone along the line of travel. */
    public void shift(int bone, float distance, PoseBuffer pose) {
        pose.bones[bone * Transforms.SIZE] += distance * directionX;
        pose.bones[bone * Transforms.SIZE + 2] += distance * directionZ;
    }

    private int furthestKeyed(double duration) {
        int furthest = hips;
        float most = 0;
        for (int bone = hips; bone >= 0; bone = rig.parents[bone]) {
            if (sampler.sampleBone(bone, 0, keyed)) {
                float x = keyed[0];
                float z = keyed[2];
                sampler.sampleBone(bone, duration, keyed);
                float gone = Math.abs(keyed[0] - x) + Math.abs(keyed[2] - z);
                furthest = gone > most ? bone : furthest;
                most = Math.max(most, gone);
            }
        }
        return furthest;
    }

    private void locateHips(double seconds) {
        position[0] = position[1] = position[2] = 0;
        for (int bone = hips; bone >= 0; bone = rig.parents[bone]) {
            if (sampler.sampleBone(bone, seconds, keyed)) {
                Transforms.transformPoint(keyed, 0, position[0], position[1], position[2], position, 0);
            }
            for (int axis = 0; axis < 3; axis++) {
                position[axis] += rig.restOffsets[3 * bone + axis];
            }
        }
    }
}
