package dev.karakuri.mmd.internal.sections;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Groups bone or morph records by the name in their first 15 bytes, without making an object for each.
 *
 * @param <T> what is kept for each different name
 */
public final class TrackTable<T> {
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private final Map<Name, T> tracks = new HashMap<>();
    private final Function<byte[], T> newTrack;
    private final Name probe = new Name();

    /** The track of {@link #probe}, if it is known. */
    private @Nullable T last;

    /** A name's bytes, with the junk after its NUL cleared. Comparable, so that colliding hashes stay cheap. */
    private static final class Name implements Comparable<Name> {
        long low;
        long high;

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Name that && low == that.low && high == that.high;
        }

        @Override
        public int hashCode() {
            return Long.hashCode((low * 31 + high) * 0x9E3779B97F4A7C15L);
        }

        @Override
        public int compareTo(Name other) {
            return low != other.low ? Long.compare(low, other.low) : Long.compare(high, other.high);
        }
    }

    /** {@code newTrack} is given the whole field of each name that is new. */
    public TrackTable(Function<byte[], T> newTrack) {
        this.newTrack = newTrack;
    }

    public int size() {
        return tracks.size();
    }

    /** The track of the record that starts at {@code offset}, or null if its name is new. */
    @Nullable
    public T known(PackedKeys keys, int offset) {
        long low = keys.bytes().getLong(offset);
        long high = zeroBytes(low) != 0 ? 0 : beforeNul(keys.bytes().getLong(offset + 7) >>> 8);
        low = beforeNul(low);
        // Most files keep the keys of a track together.
        if (last == null || low != probe.low || high != probe.high) {
            probe.low = low;
            probe.high = high;
            last = tracks.get(probe);
        }
        return last;
    }

    /** The track of the record that starts at {@code offset}, made if its name is new. */
    public T find(PackedKeys keys, int offset) {
        T track = known(keys, offset);
        if (track == null) {
            Name name = new Name();
            name.low = probe.low;
            name.high = probe.high;
            track = newTrack.apply(keys.nameAt(offset));
            tracks.put(name, track);
        }
        return track;
    }

    private static long beforeNul(long word) {
        long zeros = zeroBytes(word);
        return word & (Long.lowestOneBit(zeros) - 1);
    }

    /** The lowest set bit is the top bit of the first zero byte; 0 if there is none. */
    private static long zeroBytes(long word) {
        return (word - LOW_BITS) & ~word & HIGH_BITS;
    }
}
