package dev.karakuri.animation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Which tracks of a motion drive which parts of a model. A track takes the part of its exact name; failing that, if its
 * name was cut, the one name that starts so; failing that, on request, a name that means the same. Immutable.
 */
public final class MotionBinding {
    private static final int NONE = -1;

    /** The keys that drive each of some parts. */
    static final class Bound {
        final int[] parts;
        final Keys[] keys;

        Bound(int[] parts, Keys[] keys) {
            this.parts = parts;
            this.keys = keys;
        }
    }

    final Bound bones;
    final Bound morphs;
    final Bound chains;
    final Bound physics;
    private final CharacterModel model;
    private final Motion motion;
    private final boolean looseNames;
    private final List<Matching> matchings;

    private MotionBinding(CharacterModel model, Motion motion, boolean looseNames) {
        this.model = model;
        this.motion = motion;
        this.looseNames = looseNames;
        List<String> boneNames = model.bones().stream().map(Bone::name).toList();
        List<String> morphNames = model.morphs().stream().map(Morph::name).toList();
        List<String> goalNames = model.ikChains().stream()
                .map(chain -> boneNames.get(chain.goal()))
                .toList();
        Matching boneMatching = new Matching(UnboundTrack.Kind.BONE, motion.bones, boneNames);
        Matching morphMatching = new Matching(UnboundTrack.Kind.MORPH, motion.morphs, morphNames);
        Matching chainMatching = new Matching(UnboundTrack.Kind.IK, motion.ikSwitches, goalNames);
        Matching physicsMatching = new Matching(UnboundTrack.Kind.BONE, motion.physicsSwitches, boneNames);
        matchings = List.of(boneMatching, morphMatching, chainMatching);
        if (looseNames) {
            LooseNames loose = model.looseNames();
            boneMatching.matchLoosely(
                    loose.bonesOf(motion.bones.stream()
                            .map(track -> track.name().text())
                            .toList()),
                    boneNames);
            morphMatching.matchLoosely(loose::morph, morphNames);
            chainMatching.matchLoosely(loose::bone, boneNames);
            physicsMatching.matchLoosely(loose::bone, boneNames);
        }
        bones = boneMatching.bound(
                bone -> model.findBone(boneNames.get(bone)) == bone ? boneMatching.trackOf(bone) : NONE);
        morphs = morphMatching.bound(morphMatching::trackOf);
        chains = chainMatching.bound(chainMatching::trackOf);
        physics = physicsMatching.bound(physicsMatching::trackOf);
    }

    /**
     * Binds a motion to a model, as a puppet does when it plays one.
     *
     * @param looseNames whether names also match across letter widths and the standard English names
     */
    public static MotionBinding of(CharacterModel model, Motion motion, boolean looseNames) {
        return new MotionBinding(model, motion, looseNames);
    }

    /** The number of bone, morph and IK tracks that drive something. */
    public int boundTrackCount() {
        return matchings.stream()
                .mapToInt(matching -> matching.trackByName.size())
                .sum();
    }

    /** The tracks that drive nothing: bones, then morphs, then IK switches, each in the motion's order. */
    public List<UnboundTrack> unboundTracks() {
        MotionBinding loose = looseNames ? this : of(model, motion, true);
        List<UnboundTrack> unbound = new ArrayList<>();
        for (int i = 0; i < matchings.size(); i++) {
            Matching matching = matchings.get(i);
            for (int track = 0; track < matching.tracks.size(); track++) {
                if (!matching.matched[track]) {
                    Motion.Track data = matching.tracks.get(track);
                    boolean matters = leavesRest(matching.kind, data.keys());
                    boolean bindsLoosely = loose.matchings.get(i).matched[track];
                    unbound.add(
                            new UnboundTrack(matching.kind, data.name().text(), matters, bindsLoosely, matching.names));
                }
            }
        }
        return List.copyOf(unbound);
    }

    private static boolean leavesRest(UnboundTrack.Kind kind, Keys keys) {
        float[] values = keys.values;
        return IntStream.range(0, values.length).anyMatch(at -> switch (kind) {
            case BONE -> at % Transforms.SIZE != 6 && values[at] != 0;
            case MORPH -> values[at] != 0;
            case IK -> values[at] == 0;
        });
    }

    /** Pairs the tracks of one kind with the names of the model's parts of that kind. */
    private static final class Matching {
        final UnboundTrack.Kind kind;
        final List<Motion.Track> tracks;
        final List<String> names;
        final boolean[] matched;
        final Map<String, Integer> trackByName = new HashMap<>();
        private final NavigableSet<String> distinct;

        Matching(UnboundTrack.Kind kind, List<Motion.Track> tracks, List<String> names) {
            this.kind = kind;
            this.tracks = tracks;
            this.names = names;
            matched = new boolean[tracks.size()];
            distinct = new TreeSet<>(names);
            match(name -> name);
            match(TrackName::otherReading);
        }

        private void match(UnaryOperator<TrackName> reading) {
            for (int track = 0; track < tracks.size(); track++) {
                TrackName name = reading.apply(tracks.get(track).name());
                if (!matched[track] && name.mayBeWhole()) {
                    claim(name.text(), track);
                }
            }
            for (int track = 0; track < tracks.size(); track++) {
                TrackName name = reading.apply(tracks.get(track).name());
                if (!matched[track] && name.mayBeCut()) {
                    List<String> longer = distinct.tailSet(name.text()).stream()
                            .takeWhile(candidate -> candidate.startsWith(name.text()))
                            .filter(name::isStartOf)
                            .limit(2)
                            .toList();
                    if (longer.size() == 1) {
                        claim(longer.get(0), track);
                    }
                }
            }
        }

        void matchLoosely(ToIntFunction<String> find, List<String> namesOfFound) {
            for (int track = 0; track < tracks.size(); track++) {
                TrackName name = tracks.get(track).name();
                int found = matched[track] || !name.mayBeWhole() ? NONE : find.applyAsInt(name.text());
                if (found != NONE) {
                    claim(namesOfFound.get(found), track);
                }
            }
        }

        int trackOf(int part) {
            return trackByName.getOrDefault(names.get(part), NONE);
        }

        Bound bound(IntUnaryOperator trackOfPart) {
            int[] parts = IntStream.range(0, names.size())
                    .filter(part -> trackOfPart.applyAsInt(part) != NONE)
                    .toArray();
            Keys[] keys = Arrays.stream(parts)
                    .mapToObj(part -> tracks.get(trackOfPart.applyAsInt(part)).keys())
                    .toArray(Keys[]::new);
            return new Bound(parts, keys);
        }

        /** A looser match never takes a part from a closer one. */
        private void claim(String name, int track) {
            matched[track] = distinct.contains(name) && trackByName.putIfAbsent(name, track) == null;
        }
    }
}
