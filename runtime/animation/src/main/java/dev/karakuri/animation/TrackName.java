package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.naming.StoredName;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The name by which a track of a motion finds its bone or morph. Immutable, with value equality. */
public final class TrackName {
    final StoredName name;

    private TrackName(StoredName name) {
        this.name = name;
    }

    /** A whole name. */
    public static TrackName of(String name) {
        return new TrackName(StoredName.whole(Objects.requireNonNull(name, "name")));
    }

    /**
     * A name that filled its field in a file and so may have been cut, even inside a character. Where no name of the
     * model equals it, it binds to the one name whose bytes start with these; if several do, to none.
     */
    public static TrackName cut(byte[] bytes, Charset charset) {
        if (bytes.length == 0) {
            throw Require.broken("bytes", "empty", "the bytes that filled the field");
        }
        return new TrackName(StoredName.cut(bytes, charset));
    }

    /**
     * This name with a second reading, which binds where the first does not: for bytes from a file that does not say
     * which code page it is in. Equality goes by the first reading alone.
     */
    public TrackName or(TrackName otherReading) {
        return new TrackName(name.or(Objects.requireNonNull(otherReading, "otherReading").name));
    }

    /** The name's whole characters. */
    public String text() {
        return name.text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TrackName that
                && name.text.equals(that.name.text)
                && Arrays.equals(name.stored, that.name.stored);
    }

    @Override
    public int hashCode() {
        return 31 * name.text.hashCode() + Arrays.hashCode(name.stored);
    }

    @Override
    public String toString() {
        return name.text;
    }
}
