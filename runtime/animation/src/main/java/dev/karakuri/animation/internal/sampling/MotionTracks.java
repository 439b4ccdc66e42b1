package dev.karakuri.animation.internal.sampling;

import dev.karakuri.animation.internal.naming.StoredName;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a motion keys on a character, by name. Its identity is what a binding is remembered by. */
public final class MotionTracks {
    /** Keys, and the name of what they drive. */
    public record Track<K>(StoredName name, K keys) {}

    /** A node's channels: right-handed, in metres, and relative to its parent. */
    public record NodeKeys(
            @Nullable TimedKeys translation,
            @Nullable TimedKeys rotation,
            @Nullable TimedKeys scale) {
        /** Those that it has. */
        public List<TimedKeys> channels() {
            return Stream.of(translation, rotation, scale)
                    .filter(Objects::nonNull)
                    .toList();
        }
    }

    public final List<Track<FrameKeys>> bones;
    public final List<Track<FrameKeys>> morphs;
    public final List<Track<FrameKeys>> ikSwitches;
    public final List<Track<FrameKeys>> physicsSwitches;
    public final FrameKeys visibility;
    public final List<Track<NodeKeys>> nodes;
    public final List<Track<TimedKeys>> weights;

    public MotionTracks(
            List<Track<FrameKeys>> bones,
            List<Track<FrameKeys>> morphs,
            List<Track<FrameKeys>> ikSwitches,
            List<Track<FrameKeys>> physicsSwitches,
            FrameKeys visibility,
            List<Track<NodeKeys>> nodes,
            List<Track<TimedKeys>> weights) {
        this.bones = bones;
        this.morphs = morphs;
        this.ikSwitches = ikSwitches;
        this.physicsSwitches = physicsSwitches;
        this.visibility = visibility;
        this.nodes = nodes;
        this.weights = weights;
    }

    public boolean isEmpty() {
        return visibility.count() == 0
                && Stream.of(bones, morphs, ikSwitches, physicsSwitches, nodes, weights)
                        .allMatch(List::isEmpty);
    }

    /** The frame of the last key on a frame. */
    public int lastFrame() {
        int last = visibility.lastFrame();
        for (List<Track<FrameKeys>> tracks : List.of(bones, morphs, ikSwitches, physicsSwitches)) {
            for (Track<FrameKeys> track : tracks) {
                last = Math.max(last, track.keys().lastFrame());
            }
        }
        return last;
    }
}
