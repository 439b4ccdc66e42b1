package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.sampling.BoundMotion;
import dev.karakuri.animation.internal.sampling.BoundTracks;
import dev.karakuri.animation.internal.sampling.FrameKeys;
import dev.karakuri.animation.internal.sampling.MotionSampler;
import dev.karakuri.animation.internal.sampling.MotionTracks;
import dev.karakuri.animation.internal.sampling.TimedKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Which tracks of a motion drive which parts of a model. A track takes the part of its exact name; failing that, if its
 * name was cut, the one name that starts so; failing that, on request, a name that means the same.
 *
 * <p>A motion that was made for another humanoid rig is first retargeted, unless both are MikuMikuDance's. Its tracks
 * are then those of the model's own body, with the source's morph tracks.
 *
 * <p>The work is done once for a model and a motion, and kept for as long as both are. So binding a long dance while a
 * level loads spares its first play a pause. Immutable.
 */
public final class MotionBinding {
    private final CharacterModel model;
    private final Motion motion;
    private final boolean looseNames;
    private final MotionTracks tracks;
    private final BoundMotion bound;

    private MotionBinding(CharacterModel model, Motion motion, boolean looseNames) {
        this.model = model;
        this.motion = motion;
        this.looseNames = looseNames;
        tracks = model.retargeting.tracksFor(motion, looseNames);
        bound = model.binder.bind(tracks, looseNames);
    }

    /**
     * Binds a motion to a model, as a puppet does when it plays one.
     *
     * @param looseNames whether names also match across letter widths and the standard English names
     */
    public static MotionBinding of(CharacterModel model, Motion motion, boolean looseNames) {
        return new MotionBinding(model, motion, looseNames);
    }

    /** Whether the motion was made for another rig, and plays through the two {@link Humanoid}s. */
    public boolean isRetargeted() {
        return tracks != motion.tracks;
    }

    /**
     * Why a motion made for another rig was not retargeted: the parts of the body that the model or the motion's own rig
     * lacks, as a sentence. Empty if it was, or had no need to be.
     */
    public String retargetingProblem() {
        return model.retargeting.problem(motion, looseNames);
    }

    /** The number of bone, morph and IK tracks that drive something. */
    public int boundTrackCount() {
        int count = 0;
        for (BoundTracks<?> tracks :
                List.of(bound.bones, bound.channels.nodes, bound.morphs, bound.channels.morphs, bound.chains)) {
            for (boolean matched : tracks.matched) {
                count += matched ? 1 : 0;
            }
        }
        return count;
    }

    /** The tracks that drive nothing: bones, then morphs, then IK switches, each in the motion's order. */
    public List<UnboundTrack> unboundTracks() {
        BoundMotion loose = model.binder.bind(tracks, true);
        List<UnboundTrack> unbound = new ArrayList<>();
        add(UnboundTrack.Kind.BONE, tracks.bones, bound.bones, loose.bones, MotionBinding::movesBone, unbound);
        add(
                UnboundTrack.Kind.BONE,
                tracks.nodes,
                bound.channels.nodes,
                loose.channels.nodes,
                node -> !node.channels().stream().allMatch(TimedKeys::isConstant),
                unbound);
        add(
                UnboundTrack.Kind.MORPH,
                tracks.morphs,
                bound.morphs,
                loose.morphs,
                keys -> any(keys.values, false),
                unbound);
        add(
                UnboundTrack.Kind.MORPH,
                tracks.weights,
                bound.channels.morphs,
                loose.channels.morphs,
                keys -> any(keys.values(), false),
                unbound);
        add(
                UnboundTrack.Kind.IK,
                tracks.ikSwitches,
                bound.chains,
                loose.chains,
                keys -> any(keys.values, true),
                unbound);
        return List.copyOf(unbound);
    }

    /** Whether a track moves one of the model's bones. */
    public boolean drivesBone(int bone) {
        return bound.drives(Require.index("bone", bone, model.bones().size()));
    }

    /**
     * A new reader of the motion, for poses of the model. Its time counts from the motion's start, and it holds the
     * first and the last pose beyond them. For one thread.
     */
    public PoseSource source() {
        return source(false);
    }

    PoseSource source(boolean fitLegs) {
        MotionSampler sampler = sampler(fitLegs);
        return (seconds, dest) -> sampler.sample(Require.finite("seconds", seconds), dest.bufferFor(model));
    }

    MotionSampler sampler(boolean fitLegs) {
        float legs = fitLegs && !isRetargeted() ? model.legLength() : 0;
        return new MotionSampler(bound, legs > 0 ? legs / motion.legLength() : 1);
    }

    private <K> void add(
            UnboundTrack.Kind kind,
            List<MotionTracks.Track<K>> tracks,
            BoundTracks<K> own,
            BoundTracks<K> loose,
            Predicate<K> matters,
            List<UnboundTrack> dest) {
        List<String> names = switch (kind) {
            case BONE -> model.names.bones;
            case MORPH -> model.names.morphs;
            case IK -> model.binder.goalNames;
        };
        for (int i = 0; i < tracks.size(); i++) {
            if (!own.matched[i]) {
                MotionTracks.Track<K> track = tracks.get(i);
                dest.add(
                        new UnboundTrack(kind, track.name().text, matters.test(track.keys()), loose.matched[i], names));
            }
        }
    }

    private static boolean movesBone(FrameKeys keys) {
        return IntStream.range(0, keys.values.length).anyMatch(at -> at % SIZE != 6 && keys.values[at] != 0);
    }

    private static boolean any(float[] values, boolean zero) {
        return IntStream.range(0, values.length).anyMatch(at -> (values[at] == 0) == zero);
    }
}
