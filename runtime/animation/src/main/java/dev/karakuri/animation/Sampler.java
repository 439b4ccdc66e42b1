package dev.karakuri.animation;

import static dev.karakuri.animation.Transforms.SIZE;

import java.util.Arrays;

/** Reads one motion's tracks for one model. It remembers each track's last key, so that playing on needs no search. */
final class Sampler {
    private static final int EASINGS = Motion.BoneKeys.EASINGS;

    private final MotionBinding.Bound bones;
    private final MotionBinding.Bound morphs;
    private final MotionBinding.Bound chains;
    private final MotionBinding.Bound physics;
    private final Keys visibility;
    private final float stretch;
    private final int[] boneCursors;
    private final int[] morphCursors;

    /** The {@code stretch} multiplies every translation. */
    Sampler(Motion motion, MotionBinding binding, float stretch) {
        bones = binding.bones;
        morphs = binding.morphs;
        chains = binding.chains;
        physics = binding.physics;
        visibility = motion.visibility;
        this.stretch = stretch;
        boneCursors = new int[bones.parts.length];
        morphCursors = new int[morphs.parts.length];
    }

    /** Overwrites the parts of {@code dest} that the motion has tracks for. */
    void sample(double frame, Pose dest) {
        int[] boneIndices = bones.parts;
        for (int track = 0; track < boneIndices.length; track++) {
            sampleTrack(track, frame, dest.bones, boneIndices[track] * SIZE);
        }
        int[] morphIndices = morphs.parts;
        for (int track = 0; track < morphIndices.length; track++) {
            Keys keys = morphs.keys[track];
            int key = keys.find(frame, morphCursors[track]);
            morphCursors[track] = key;
            float progress = keys.progress(key, frame);
            float weight = keys.values[key];
            dest.morphs[morphIndices[track]] =
                    progress == 0 ? weight : weight + progress * (keys.values[key + 1] - weight);
        }
        for (int track = 0; track < chains.parts.length; track++) {
            Keys keys = chains.keys[track];
            dest.ikWeights[chains.parts[track]] = keys.values[keys.find(frame)];
        }
        for (int track = 0; track < physics.parts.length; track++) {
            Keys keys = physics.keys[track];
            dest.physicsWeights[physics.parts[track]] = keys.values[keys.find(frame)];
            dest.switchesPhysics = true;
        }
        if (visibility.count() > 0) {
            dest.visibility = visibility.values[visibility.find(frame)];
        }
    }

    /** Sets {@code dest} to one bone's keyed transform; returns false, leaving it alone, if the bone has no track. */
    boolean sampleBone(int bone, double frame, float[] dest) {
        int track = Arrays.binarySearch(bones.parts, bone);
        if (track >= 0) {
            sampleTrack(track, frame, dest, 0);
        }
        return track >= 0;
    }

    boolean drives(int bone) {
        return Arrays.binarySearch(bones.parts, bone) >= 0;
    }

    private void sampleTrack(int track, double frame, float[] dest, int at) {
        Keys keys = bones.keys[track];
        int key = keys.find(frame, boneCursors[track]);
        boneCursors[track] = key;
        float progress = keys.progress(key, frame);
        float[] values = keys.values;
        int from = key * SIZE;
        if (progress == 0) {
            Transforms.copy(values, from, dest, at);
        } else {
            int curves = (key + 1) * EASINGS;
            for (int axis = 0; axis < 3; axis++) {
                float start = values[from + axis];
                float change = values[from + SIZE + axis] - start;
                dest[at + axis] =
                        change == 0 ? start : start + change * Easing.apply(keys.easings[curves + axis], progress);
            }
            float share = Easing.apply(keys.easings[curves + 3], progress);
            Transforms.slerp(values, from, values, from + SIZE, share, dest, at);
        }
        if (stretch != 1) {
            dest[at] *= stretch;
            dest[at + 1] *= stretch;
            dest[at + 2] *= stretch;
        }
    }
}
