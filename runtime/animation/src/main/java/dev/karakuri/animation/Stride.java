package dev.karakuri.animation;

/**
 * How far a motion has carried its character: the hips' progress along the line from where they start to where they
 * end. Sway across that line stays in the pose.
 */
final class Stride {
    /** The unit direction of travel in model space; 0 for a motion that ends where it starts. */
    final float directionX;

    final float directionZ;

    /** The length of one pass through the motion, in model space. */
    final float length;

    /** Of the hips and the bones above them, the one whose own keys go furthest; -1 in a model without bones. */
    final int carrier;

    private final Rig rig;
    private final Sampler sampler;
    private final int hips;
    private final float startX;
    private final float startZ;
    private final float[] position = new float[3];
    private final float[] keyed = new float[Transforms.SIZE];

    Stride(CharacterModel model, Sampler sampler, int lastFrame) {
        rig = model.rig;
        this.sampler = sampler;
        int groove = model.findBoneLoosely("グルーブ");
        int center = groove >= 0 ? groove : model.findBoneLoosely("センター");
        hips = center >= 0 || rig.boneCount == 0 ? center : rig.order[0];
        locateHips(0);
        startX = position[0];
        startZ = position[2];
        locateHips(lastFrame);
        float x = position[0] - startX;
        float z = position[2] - startZ;
        float distance = (float) Math.sqrt(x * x + z * z);
        length = distance > 1e-3f ? distance : 0;
        directionX = length > 0 ? x / length : 0;
        directionZ = length > 0 ? z / length : 0;
        carrier = furthestKeyed(lastFrame);
    }

    float progress(double frame) {
        locateHips(frame);
        return (position[0] - startX) * directionX + (position[2] - startZ) * directionZ;
    }

    /** Takes the travel out of a pose. IK goals often hang beside the hips, so every parentless bone goes back. */
    void remove(double frame, Pose pose) {
        float progress = progress(frame);
        for (int bone : rig.roots) {
            shift(bone, -progress, pose);
        }
    }

    /** Moves a parentless bone along the line of travel. */
    void shift(int bone, float distance, Pose pose) {
        pose.bones[bone * Transforms.SIZE] += distance * directionX;
        pose.bones[bone * Transforms.SIZE + 2] += distance * directionZ;
    }

    private int furthestKeyed(int lastFrame) {
        int furthest = hips;
        float most = 0;
        for (int bone = hips; bone >= 0; bone = rig.parents[bone]) {
            if (sampler.sampleBone(bone, 0, keyed)) {
                float x = keyed[0];
                float z = keyed[2];
                sampler.sampleBone(bone, lastFrame, keyed);
                float gone = Math.abs(keyed[0] - x) + Math.abs(keyed[2] - z);
                furthest = gone > most ? bone : furthest;
                most = Math.max(most, gone);
            }
        }
        return furthest;
    }

    private void locateHips(double frame) {
        position[0] = position[1] = position[2] = 0;
        for (int bone = hips; bone >= 0; bone = rig.parents[bone]) {
            if (sampler.sampleBone(bone, frame, keyed)) {
                Transforms.transformPoint(keyed, 0, position[0], position[1], position[2], position, 0);
            }
            for (int axis = 0; axis < 3; axis++) {
                position[axis] += rig.restOffsets[3 * bone + axis];
            }
        }
    }
}
