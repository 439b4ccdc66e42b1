package dev.karakuri.animation.internal.sampling;

import dev.karakuri.animation.internal.naming.ModelNames;
import dev.karakuri.animation.internal.naming.TrackMatcher;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/** Binds motions to one model, each once: a binding is kept for as long as its motion is. Safe to share between threads. */
public final class MotionBinder {
    /** For each IK chain, the name of its goal, which its switch goes by. */
    public final List<String> goalNames;

    private final ModelNames names;
    private final PackedSkeleton rig;
    private final Map<MotionTracks, BoundMotion> strict = Collections.synchronizedMap(new WeakHashMap<>());
    private final Map<MotionTracks, BoundMotion> loose = Collections.synchronizedMap(new WeakHashMap<>());

    public MotionBinder(ModelNames names, PackedSkeleton rig, int[] chainGoals) {
        this.names = names;
        this.rig = rig;
        goalNames = IntStream.of(chainGoals).mapToObj(names.bones::get).toList();
    }

    public BoundMotion bind(MotionTracks tracks, boolean looseNames) {
        Map<MotionTracks, BoundMotion> known = looseNames ? loose : strict;
        BoundMotion bound = known.get(tracks);
        if (bound == null) {
            // Outside the lock, so that other threads can play on. A race only binds twice.
            bound = new BoundMotion(
                    toBones(tracks.bones, looseNames),
                    toMorphs(tracks.morphs, looseNames),
                    toChains(tracks.ikSwitches, looseNames),
                    toBones(tracks.physicsSwitches, looseNames),
                    tracks.visibility,
                    new BoundChannels(rig, toBones(tracks.nodes, looseNames), toMorphs(tracks.weights, looseNames)));
            known.put(tracks, bound);
        }
        return bound;
    }

    private <K> BoundTracks<K> toBones(List<MotionTracks.Track<K>> tracks, boolean looseNames) {
        TrackMatcher matcher = matcher(tracks, names.bones);
        if (looseNames) {
            matcher.matchLoosely(
                    names.bonesOf(
                            tracks.stream().map(track -> track.name().text).toList()),
                    names.bones);
        }
        return BoundTracks.of(tracks, matcher, rig.boneCount, bone -> names.exactBone(names.bones.get(bone)) == bone);
    }

    private <K> BoundTracks<K> toMorphs(List<MotionTracks.Track<K>> tracks, boolean looseNames) {
        TrackMatcher matcher = matcher(tracks, names.morphs);
        if (looseNames) {
            matcher.matchLoosely(names::morph, names.morphs);
        }
        return BoundTracks.of(tracks, matcher, names.morphs.size(), morph -> true);
    }

    private <K> BoundTracks<K> toChains(List<MotionTracks.Track<K>> tracks, boolean looseNames) {
        TrackMatcher matcher = matcher(tracks, goalNames);
        if (looseNames) {
            matcher.matchLoosely(names::bone, names.bones);
        }
        return BoundTracks.of(tracks, matcher, goalNames.size(), chain -> true);
    }

    private static <K> TrackMatcher matcher(List<MotionTracks.Track<K>> tracks, List<String> parts) {
        return new TrackMatcher(tracks.stream().map(MotionTracks.Track::name).toList(), parts);
    }
}
