package dev.karakuri.animation.internal.naming;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Pairs the tracks of one kind with the names of a model's parts of that kind. */
public final class TrackMatcher {
    /** For each track, whether it drives anything. */
    public final boolean[] matched;

    private final List<StoredName> tracks;
    private final List<String> names;
    private final Map<String, Integer> trackByName = new HashMap<>();
    private final NavigableSet<String> distinct;

    /** Matches exact names, and then cut ones. */
    public TrackMatcher(List<StoredName> tracks, List<String> names) {
        this.tracks = tracks;
        this.names = names;
        matched = new boolean[tracks.size()];
        distinct = tracks.isEmpty() ? new TreeSet<>() : new TreeSet<>(names);
        match(name -> name);
        match(StoredName::otherReading);
    }

    /** Gives the tracks that are left to the parts that {@code find} has for them, as indices into {@code found}. */
    public void matchLoosely(ToIntFunction<String> find, List<String> found) {
        matchLoosely(name -> name, find, found);
        matchLoosely(StoredName::otherReading, find, found);
    }

    private void matchLoosely(UnaryOperator<StoredName> reading, ToIntFunction<String> find, List<String> found) {
        for (int track = 0; track < tracks.size(); track++) {
            StoredName name = reading.apply(tracks.get(track));
            int index = matched[track] || !name.mayBeWhole() ? -1 : find.applyAsInt(name.text);
            if (index >= 0) {
                claim(found.get(index), track);
            }
        }
    }

    /** The track of a part's name, or -1. */
    public int trackOf(int part) {
        return trackByName.getOrDefault(names.get(part), -1);
    }

    private void match(UnaryOperator<StoredName> reading) {
        for (int track = 0; track < tracks.size(); track++) {
            StoredName name = reading.apply(tracks.get(track));
            if (!matched[track] && name.mayBeWhole()) {
                claim(name.text, track);
            }
        }
        for (int track = 0; track < tracks.size(); track++) {
            StoredName name = reading.apply(tracks.get(track));
            if (!matched[track] && name.mayBeCut()) {
                List<String> longer = distinct.subSet(name.text, name.text + Character.MAX_VALUE).stream()
                        .filter(name::isStartOf)
                        .limit(2)
                        .toList();
                if (longer.size() == 1) {
                    claim(longer.get(0), track);
                }
            }
        }
    }

    /** A looser match never takes a part from a closer one. */
    private void claim(String name, int track) {
        matched[track] = distinct.contains(name) && trackByName.putIfAbsent(name, track) == null;
    }
}
