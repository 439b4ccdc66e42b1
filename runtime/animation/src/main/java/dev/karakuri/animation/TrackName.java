package dev.karakuri.animation;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The name by which a track of a motion finds its bone or morph. Immutable, with value equality. */
public final class TrackName {
    private final String text;
    private final byte[] stored;
    private final @Nullable Charset charset;
    private final boolean endsInsideCharacter;
    private final @Nullable TrackName otherReading;

    private TrackName(
            String text,
            byte[] stored,
            @Nullable Charset charset,
            boolean endsInsideCharacter,
            @Nullable TrackName otherReading) {
        this.text = text;
        this.stored = stored;
        this.charset = charset;
        this.endsInsideCharacter = endsInsideCharacter;
        this.otherReading = otherReading;
    }

    /** A whole name. */
    public static TrackName of(String name) {
        return new TrackName(Objects.requireNonNull(name, "name"), new byte[0], null, false, null);
    }

    /**
     * A name that filled its field in a file and so may have been cut, even inside a character. Where no name of the
     * model equals it, it binds to the one name whose bytes start with these; if several do, to none.
     */
    public static TrackName cut(byte[] bytes, Charset charset) {
        if (bytes.length == 0) {
            throw Require.broken("bytes", "empty", "the bytes that filled the field");
        }
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer text = CharBuffer.allocate(2 * bytes.length);
        charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .decode(input, text, false);
        return new TrackName(text.flip().toString(), bytes.clone(), charset, input.hasRemaining(), null);
    }

    /**
     * This name with a second reading, which binds where the first does not: for bytes from a file that does not say
     * which code page it is in. Equality goes by the first reading alone.
     */
    public TrackName or(TrackName otherReading) {
        return new TrackName(
                text, stored, charset, endsInsideCharacter, Objects.requireNonNull(otherReading, "otherReading"));
    }

    /** The name's whole characters. */
    public String text() {
        return text;
    }

    /** The second reading, or this one if there is none. */
    TrackName otherReading() {
        return otherReading == null ? this : otherReading;
    }

    /** Whether {@link #text()} can be the whole name. */
    boolean mayBeWhole() {
        return !endsInsideCharacter;
    }

    boolean mayBeCut() {
        return charset != null;
    }

    /** Whether cutting {@code name} to the field's width would give this. */
    boolean isStartOf(String name) {
        if (charset == null || !name.startsWith(text)) {
            return false;
        }
        if (!endsInsideCharacter) {
            return true;
        }
        byte[] bytes = name.getBytes(charset);
        int last = stored.length - 1;
        return bytes.length > last && bytes[last] == stored[last];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TrackName that && text.equals(that.text) && Arrays.equals(stored, that.stored);
    }

    @Override
    public int hashCode() {
        return 31 * text.hashCode() + Arrays.hashCode(stored);
    }

    @Override
    public String toString() {
        return text;
    }
}
