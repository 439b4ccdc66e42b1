package dev.karakuri.animation;

import static dev.karakuri.animation.Transforms.SIZE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What motions say about a model at one time, before appends and IK. This is what gets blended. */
final class Pose {
    /** Each bone's offset from its rest position and its rotation, relative to its parent. */
    final float[] bones;

    final float[] morphs;

    /** For each IK chain, 1 where it is on. */
    final float[] ikWeights;

    /** For each bone, 1 where physics may move it, and 0 where it follows its keys. */
    final float[] physicsWeights;

    /** False only if all of {@link #physicsWeights} are 1, as they are under nearly every motion. */
    boolean switchesPhysics = true;

    float visibility;

    private final Rig rig;

    Pose(CharacterModel model) {
        rig = model.rig;
        bones = new float[rig.boneCount * SIZE];
        morphs = new float[model.morphs().size()];
        ikWeights = new float[rig.chains.length];
        physicsWeights = new float[rig.boneCount];
        reset();
    }

    void reset() {
        System.arraycopy(rig.restPose, 0, bones, 0, bones.length);
        Arrays.fill(morphs, 0);
        Arrays.fill(ikWeights, 1);
        if (switchesPhysics) {
            Arrays.fill(physicsWeights, 1);
            switchesPhysics = false;
        }
        visibility = 1;
    }

    void set(Pose other) {
        System.arraycopy(other.bones, 0, bones, 0, bones.length);
        System.arraycopy(other.morphs, 0, morphs, 0, morphs.length);
        System.arraycopy(other.ikWeights, 0, ikWeights, 0, ikWeights.length);
        if (switchesPhysics || other.switchesPhysics) {
            System.arraycopy(other.physicsWeights, 0, physicsWeights, 0, physicsWeights.length);
            switchesPhysics = other.switchesPhysics;
        }
        visibility = other.visibility;
    }

    /** Moves {@code share} of the way to another pose, and less where a mask says so. */
    void mix(Pose other, float share, @Nullable BoneMask mask) {
        for (int bone = 0; bone < rig.boneCount; bone++) {
            float boneShare = mask == null ? share : share * mask.bones[bone];
            int at = bone * SIZE;
            if (boneShare >= 1) {
                Transforms.copy(other.bones, at, bones, at);
            } else if (boneShare > 0) {
                Transforms.mix(bones, at, other.bones, at, boneShare, bones, at);
            }
        }
        float morphShare = mask == null ? share : share * mask.morphs;
        for (int morph = 0; morph < morphs.length; morph++) {
            morphs[morph] += morphShare * (other.morphs[morph] - morphs[morph]);
        }
        for (int chain = 0; chain < ikWeights.length; chain++) {
            float chainShare = mask == null ? share : share * mask.bones[rig.chains[chain].goal];
            ikWeights[chain] += chainShare * (other.ikWeights[chain] - ikWeights[chain]);
        }
        switchesPhysics |= other.switchesPhysics;
        for (int bone = 0; switchesPhysics && bone < rig.boneCount; bone++) {
            float boneShare = mask == null ? share : share * mask.bones[bone];
            physicsWeights[bone] += boneShare * (other.physicsWeights[bone] - physicsWeights[bone]);
        }
        if (mask == null) {
            visibility += share * (other.visibility - visibility);
        }
    }

    /** Adds another pose's departure from rest, in each bone's own axes. */
    void add(Pose other) {
        for (int at = 0; at < bones.length; at += SIZE) {
            bones[at] += other.bones[at];
            bones[at + 1] += other.bones[at + 1];
            bones[at + 2] += other.bones[at + 2];
            Transforms.multiplyRotations(bones, at, other.bones, at, bones, at);
        }
        for (int morph = 0; morph < morphs.length; morph++) {
            morphs[morph] += other.morphs[morph];
        }
    }

    /** Sets {@code dest} to a bone's transform in model space by the keys alone, and to the identity for bone -1. */
    void inModelSpace(int bone, float[] dest) {
        dest[0] = dest[1] = dest[2] = 0;
        Transforms.setRotation(0, 0, 0, 1, dest, 0);
        for (int above = bone; above >= 0; above = rig.parents[above]) {
            Transforms.multiply(bones, above * SIZE, dest, 0, dest, 0);
            for (int axis = 0; axis < 3; axis++) {
                dest[axis] += rig.restOffsets[3 * above + axis];
            }
        }
    }
}
