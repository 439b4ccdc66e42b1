package dev.karakuri.assets.internal.stream;

import dev.karakuri.assets.AssetException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads a file's stream within a limit, and turns every failure into an {@link AssetException}. */
public final class Streams {
    /** A file stream copies each read through a native buffer of the same size, so reads are kept small. */
    private static final int CHUNK = 1 << 18;

    private static final int FIRST_BYTES = 8192;

    /** Opens one file, or gives null if there is none. */
    public interface Opener {
        @Nullable
        InputStream open() throws IOException;
    }

    private Streams() {}

    /** The whole file. One that says it is longer than {@code limit} bytes is refused unread. */
    public static byte[] read(Opener opener, String file, int limit) throws AssetException {
        try (InputStream in = open(opener, file)) {
            return readAll(in, limit, file);
        } catch (IOException e) {
            throw ReadFailures.failure(file, e);
        } catch (OutOfMemoryError e) {
            throw ReadFailures.outOfMemory(file, e);
        }
    }

    /** The first {@code count} bytes, or all of a shorter file. */
    public static byte[] head(Opener opener, String file, int count) throws AssetException {
        try (InputStream in = open(opener, file)) {
            return next(in, count);
        } catch (IOException e) {
            throw ReadFailures.failure(file, e);
        }
    }

    /**
     * The next {@code count} bytes, or all that are left. Android before API 33 lacks {@code readNBytes}, and TeaVM's
     * leaves a {@code ByteArrayInputStream} where it was.
     */
    public static byte[] next(InputStream in, int count) throws IOException {
        byte[] bytes = new byte[Math.min(count, FIRST_BYTES)];
        int size = 0;
        while (size < count) {
            if (size == bytes.length) {
                bytes = Arrays.copyOf(bytes, (int) Math.min(count, 2L * size));
            }
            int read = in.read(bytes, size, Math.min(CHUNK, bytes.length - size));
            if (read < 0) {
                return Arrays.copyOf(bytes, size);
            }
            size += read;
        }
        return bytes;
    }

    /** Whether {@code bytes} holds the characters of {@code ascii} at {@code offset}. */
    public static boolean matches(byte[] bytes, int offset, String ascii) {
        if (bytes.length < offset + ascii.length()) {
            return false;
        }
        for (int i = 0; i < ascii.length(); i++) {
            if (bytes[offset + i] != (byte) ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static InputStream open(Opener opener, String file) throws IOException {
        InputStream in = opener.open();
        if (in == null) {
            throw new NoSuchFileException(file);
        }
        return in;
    }

    private static int declaredSize(InputStream in) {
        try {
            return in.available();
        } catch (IOException pipeHasNoSize) {
            return 0;
        }
    }

    private static byte[] readAll(InputStream in, int limit, String file) throws IOException {
        int declared = declaredSize(in);
        if (declared > limit) {
            throw ReadFailures.tooLarge(file, limit);
        }
        byte[] bytes = new byte[declared];
        int size = 0;
        while (true) {
            if (size == bytes.length) {
                int next = in.read();
                if (next < 0) {
                    return bytes;
                }
                if (size == limit) {
                    throw ReadFailures.tooLarge(file, limit);
                }
                bytes = Arrays.copyOf(bytes, (int) Math.min(limit, Math.max(FIRST_BYTES, 2L * size)));
                bytes[size++] = (byte) next;
            }
            int read = in.read(bytes, size, Math.min(CHUNK, bytes.length - size));
            if (read < 0) {
                return Arrays.copyOf(bytes, size);
            }
            size += read;
        }
    }
}
