package dev.karakuri.animation.internal.retarget;

import dev.karakuri.animation.internal.naming.ModelNames;
import dev.karakuri.animation.internal.naming.StoredName;
import dev.karakuri.animation.internal.sampling.MotionTracks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Carries vowels and blinks between MikuMikuDance's morphs and VRM's expressions. */
final class FaceTracks {
    /** Names of one meaning, the best first. Left and right are the character's own. */
    private static final List<List<String>> SYNONYMS = List.of(
            List.of("あ", "aa"),
            List.of("い", "ih"),
            List.of("う", "ou"),
            List.of("え", "ee"),
            List.of("お", "oh"),
            List.of("まばたき", "blink"),
            List.of("ウィンク２", "ウィンク", "blinkLeft"),
            List.of("ｳｨﾝｸ２右", "ウィンク２右", "ウィンク右", "blinkRight"));

    private FaceTracks() {}

    /** The tracks, each that {@code moves} under the target's name for it, where the target lacks its own. */
    static <K> List<MotionTracks.Track<K>> renamed(
            List<MotionTracks.Track<K>> tracks, ModelNames target, Predicate<K> moves) {
        Set<String> taken = new HashSet<>();
        tracks.forEach(track -> taken.add(track.name().text));
        List<MotionTracks.Track<K>> renamed = new ArrayList<>();
        for (MotionTracks.Track<K> track : tracks) {
            String name = track.name().text;
            String synonym = SYNONYMS.stream()
                    .filter(names -> names.contains(name) && target.exactMorph(name) < 0 && moves.test(track.keys()))
                    .flatMap(List::stream)
                    .filter(other -> target.exactMorph(other) >= 0)
                    .findFirst()
                    .orElse(name);
            renamed.add(taken.add(synonym) ? new MotionTracks.Track<>(StoredName.whole(synonym), track.keys()) : track);
        }
        return renamed;
    }
}
