package dev.karakuri.animation.internal.sampling;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import java.util.Arrays;

/** Reads one motion's tracks for one model. It remembers each track's last key, so that playing on needs no search. */
public final class MotionSampler {
    public final BoundMotion motion;

    private final ChannelSampler channels;
    private final float stretch;
    private final int[] boneCursors;
    private final int[] morphCursors;

    /** The {@code stretch} multiplies every translation. */
    public MotionSampler(BoundMotion motion, float stretch) {
        this.motion = motion;
        this.stretch = stretch;
        channels = new ChannelSampler(motion.channels, stretch);
        boneCursors = new int[motion.boneKeys.length];
        morphCursors = new int[motion.morphKeys.length];
    }

    /** Overwrites the parts of {@code dest} that the motion has tracks for. */
    public void sample(double seconds, PoseBuffer dest) {
        double frame = FrameKeys.frameAt(seconds);
        int[] bones = motion.bones.parts;
        boolean[] skipped = dest.skipped;
        for (int track = 0; track < bones.length; track++) {
            if (skipped == null || !skipped[bones[track]]) {
                sampleTrack(track, frame, dest.bones, bones[track] * SIZE);
            }
        }
        int[] morphs = motion.morphs.parts;
        for (int track = 0; track < morphs.length; track++) {
            FrameKeys keys = motion.morphKeys[track];
            int key = keys.find(frame, morphCursors[track]);
            morphCursors[track] = key;
            float progress = keys.progress(key, frame);
            float weight = keys.values[key];
            dest.morphs[morphs[track]] = progress == 0 ? weight : weight + progress * (keys.values[key + 1] - weight);
        }
        sampleSwitches(motion.chains, frame, dest.ikWeights);
        sampleSwitches(motion.physics, frame, dest.physicsWeights);
        dest.switchesPhysics |= motion.physics.parts.length > 0;
        if (motion.visibility.count() > 0) {
            dest.visibility = motion.visibility.values[motion.visibility.find(frame)];
        }
        channels.sample(seconds, dest);
    }

    /** Sets {@code dest} to one bone's keyed transform; returns false, leaving it alone, if the bone has no track. */
    boolean sampleBone(int bone, double seconds, float[] dest) {
        if (!motion.drives(bone)) {
            return false;
        }
        int track = Arrays.binarySearch(motion.bones.parts, bone);
        if (track >= 0) {
            sampleTrack(track, FrameKeys.frameAt(seconds), dest, 0);
        } else {
            Transforms.copy(Transforms.IDENTITY, 0, dest, 0);
        }
        channels.sampleBone(bone, seconds, dest);
        return true;
    }

    private static void sampleSwitches(BoundTracks<FrameKeys> switches, double frame, float[] dest) {
        for (int track = 0; track < switches.parts.length; track++) {
            FrameKeys keys = switches.keys.get(track);
            dest[switches.parts[track]] = keys.values[keys.find(frame)];
        }
    }

    private void sampleTrack(int track, double frame, float[] dest, int at) {
        FrameKeys keys = motion.boneKeys[track];
        int key = keys.find(frame, boneCursors[track]);
        boneCursors[track] = key;
        float progress = keys.progress(key, frame);
        float[] values = keys.values;
        int from = key * SIZE;
        if (progress == 0) {
            Transforms.copy(values, from, dest, at);
        } else {
            int curves = (key + 1) * FrameKeys.BONE_EASINGS;
            for (int axis = 0; axis < 3; axis++) {
                float start = values[from + axis];
                float change = values[from + SIZE + axis] - start;
                dest[at + axis] = change == 0
                        ? start
                        : start + change * BezierEasing.apply(keys.easings[curves + axis], progress);
            }
            float share = BezierEasing.apply(keys.easings[curves + 3], progress);
            Transforms.slerp(values, from, values, from + SIZE, share, dest, at);
        }
        if (stretch != 1) {
            dest[at] *= stretch;
            dest[at + 1] *= stretch;
            dest[at + 2] *= stretch;
        }
    }
}
