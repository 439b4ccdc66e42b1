package dev.karakuri.animation.internal.naming;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;

/** A track's name as a file stored it, which may have been cut or may read in two ways. */
public final class StoredName {
    public final String text;
    public final byte[] stored;

    private final @Nullable Charset charset;
    private final boolean endsInsideCharacter;
    private final @Nullable StoredName otherReading;

    private StoredName(
            String text,
            byte[] stored,
            @Nullable Charset charset,
            boolean endsInsideCharacter,
            @Nullable StoredName otherReading) {
        this.text = text;
        this.stored = stored;
        this.charset = charset;
        this.endsInsideCharacter = endsInsideCharacter;
        this.otherReading = otherReading;
    }

    public static StoredName whole(String text) {
        return new StoredName(text, new byte[0], null, false, null);
    }

    /** From bytes that filled their field. */
    public static StoredName cut(byte[] bytes, Charset charset) {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer text = CharBuffer.allocate(2 * bytes.length);
        charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .decode(input, text, false);
        return new StoredName(text.flip().toString(), bytes.clone(), charset, input.hasRemaining(), null);
    }

    public StoredName or(StoredName other) {
        return new StoredName(text, stored, charset, endsInsideCharacter, other);
    }

    /** The second reading, or this one if there is none. */
    StoredName otherReading() {
        return otherReading == null ? this : otherReading;
    }

    /** Whether {@link #text} can be the whole name. */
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
}
