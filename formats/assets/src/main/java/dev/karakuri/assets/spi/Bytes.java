package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads files within a limit, and turns every failure into an {@link AssetException}. */
public final class Bytes {
    /** A file stream copies each read through a native buffer of the same size, so reads are kept small. */
    private static final int CHUNK = 1 << 18;

    private Bytes() {}

    /** The whole of a file that the user named. */
    public static byte[] read(Path file, int limit) throws AssetException {
        return read(sourceOf(file), nameOf(file), limit);
    }

    /** The whole file. One that says it is longer than {@code limit} bytes is refused unread. */
    public static byte[] read(AssetSource source, String name, int limit) throws AssetException {
        try (InputStream in = open(source, name)) {
            return readAll(in, limit, source.describe(name));
        } catch (IOException e) {
            throw failure(source.describe(name), e);
        } catch (OutOfMemoryError e) {
            throw outOfMemory(source.describe(name), e);
        }
    }

    /** The first {@code count} bytes, or all of a shorter file. */
    public static byte[] head(AssetSource source, String name, int count) throws AssetException {
        try (InputStream in = open(source, name)) {
            return in.readNBytes(count);
        } catch (IOException e) {
            throw failure(source.describe(name), e);
        }
    }

    /** Whether the source has the file, readable or not. */
    public static boolean exists(AssetSource source, String name) {
        try (InputStream in = source.open(name)) {
            return in != null;
        } catch (NoSuchFileException | FileNotFoundException e) {
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    /** The folder that holds {@code file}, in which its name is {@link #nameOf}. */
    public static AssetSource sourceOf(Path file) throws AssetException {
        if (Files.isDirectory(file)) {
            throw new AssetException(file.toString(), "", "is a folder, not a file");
        }
        Path parent = file.getParent();
        AssetSource folder = AssetSource.folder(
                parent != null ? parent : file.getFileSystem().getPath(""));
        return new NamedFile(folder, nameOf(file), file);
    }

    /** The last part of a path. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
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

    /** The same failure as one that names {@code file}. */
    public static AssetException failure(String file, IOException cause) {
        return cause instanceof AssetException ours ? ours : new AssetException(file, "", reason(cause), cause);
    }

    /** The failure of a file that is within the limits but not within this heap. */
    public static AssetException outOfMemory(String file, Throwable cause) {
        return new AssetException(file, "", "does not fit in memory; give Java a larger heap with -Xmx", cause);
    }

    /** What went wrong, without the path that the JDK puts in its messages. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason != null ? reason : "input or output failed";
    }

    /** The refusal of a file longer than {@code limit} bytes. */
    public static AssetException tooLarge(String file, int limit) {
        return new AssetException(file, "", "is larger than the limit of " + (limit >> 20) + " MiB");
    }

    private static InputStream open(AssetSource source, String name) throws IOException {
        InputStream in = source.open(name);
        if (in == null) {
            throw new NoSuchFileException(name);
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
            throw tooLarge(file, limit);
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
                    throw tooLarge(file, limit);
                }
                bytes = Arrays.copyOf(bytes, (int) Math.min(limit, Math.max(8192, 2L * size)));
                bytes[size++] = (byte) next;
            }
            int read = in.read(bytes, size, Math.min(CHUNK, bytes.length - size));
            if (read < 0) {
                return Arrays.copyOf(bytes, size);
            }
            size += read;
        }
    }

    /** Opens one file by its path, since its name as text may have lost bytes that the locale cannot decode. */
    private record NamedFile(AssetSource folder, String fileName, Path file) implements AssetSource {
        @Override
        public @Nullable InputStream open(String name) throws IOException {
            return name.equals(fileName) ? Files.newInputStream(InputGuard.reading(file)) : folder.open(name);
        }

        @Override
        public List<String> list(String name) throws IOException {
            return folder.list(name);
        }

        @Override
        public String describe(String name) {
            return folder.describe(name);
        }
    }
}
