package dev.karakuri.animation.internal.sampling;

import dev.karakuri.animation.internal.naming.TrackMatcher;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The tracks of one kind, paired with the bones, morphs or chains that they drive. */
public final class BoundTracks<K> {
    /** For each of the motion's tracks, whether it drives anything. */
    public final boolean[] matched;

    /** What is driven, in rising order. */
    public final int[] parts;

    /** The keys of each of those. */
    final List<K> keys;

    private BoundTracks(boolean[] matched, int[] parts, List<K> keys) {
        this.matched = matched;
        this.parts = parts;
        this.keys = keys;
    }

    static <K> BoundTracks<K> of(
            List<MotionTracks.Track<K>> tracks, TrackMatcher matcher, int partCount, IntPredicate drivable) {
        int[] parts = IntStream.range(0, partCount)
                .filter(part -> matcher.trackOf(part) >= 0 && drivable.test(part))
                .toArray();
        List<K> keys = IntStream.of(parts)
                .mapToObj(part -> tracks.get(matcher.trackOf(part)).keys())
                .toList();
        return new BoundTracks<>(matcher.matched, parts, keys);
    }
}
