package dev.karakuri.animation.internal.sampling;

import java.util.Arrays;

/** A motion bound to a model. Immutable, and shared by every playing of it. */
public final class BoundMotion {
    public final BoundTracks<FrameKeys> bones;
    public final BoundTracks<FrameKeys> morphs;
    public final BoundTracks<FrameKeys> chains;
    public final BoundChannels channels;

    final BoundTracks<FrameKeys> physics;
    final FrameKeys visibility;
    final FrameKeys[] boneKeys;
    final FrameKeys[] morphKeys;

    BoundMotion(
            BoundTracks<FrameKeys> bones,
            BoundTracks<FrameKeys> morphs,
            BoundTracks<FrameKeys> chains,
            BoundTracks<FrameKeys> physics,
            FrameKeys visibility,
            BoundChannels channels) {
        this.bones = bones;
        this.morphs = morphs;
        this.chains = chains;
        this.physics = physics;
        this.visibility = visibility;
        this.channels = channels;
        boneKeys = bones.keys.toArray(new FrameKeys[0]);
        morphKeys = morphs.keys.toArray(new FrameKeys[0]);
    }

    /** Whether any track moves a bone. */
    public boolean drives(int bone) {
        return Arrays.binarySearch(bones.parts, bone) >= 0 || Arrays.binarySearch(channels.nodes.parts, bone) >= 0;
    }
}
