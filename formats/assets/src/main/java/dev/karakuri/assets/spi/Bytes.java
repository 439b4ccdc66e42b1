package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.internal.stream.ReadFailures;
import dev.karakuri.assets.internal.stream.Streams;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads files within a limit, and turns every failure into an {@link AssetException}. */
public final class Bytes {
    private Bytes() {}

    /** The whole of a file that the user named. */
    public static byte[] read(Path file, int limit) throws AssetException {
        return read(sourceOf(file), nameOf(file), limit);
    }

    /** The whole file. One that says it is longer than {@code limit} bytes is refused unread. */
    public static byte[] read(AssetSource source, String name, int limit) throws AssetException {
        return Streams.read(() -> source.open(name), source.describe(name), limit);
    }

    /** The first {@code count} bytes, or all of a shorter file. */
    public static byte[] head(AssetSource source, String name, int count) throws AssetException {
        return Streams.head(() -> source.open(name), source.describe(name), count);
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
        Path root = parent != null ? parent : file.getFileSystem().getPath("");
        return new NamedFile(root, AssetSource.folder(root), nameOf(file), file);
    }

    /** The last part of a path. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** Whether {@code bytes} holds the characters of {@code ascii} at {@code offset}. */
    public static boolean matches(byte[] bytes, int offset, String ascii) {
        return Streams.matches(bytes, offset, ascii);
    }

    /** The same failure as one that names {@code file}. */
    public static AssetException failure(String file, IOException cause) {
        return ReadFailures.failure(file, cause);
    }

    /** The failure of a file that is within the limits but not within this heap. */
    public static AssetException outOfMemory(String file, Throwable cause) {
        return ReadFailures.outOfMemory(file, cause);
    }

    /** What went wrong, without the path that the JDK puts in its messages. */
    public static String reason(IOException failure) {
        return ReadFailures.reason(failure);
    }

    /** The refusal of a file longer than {@code limit} bytes. */
    public static AssetException tooLarge(String file, int limit) {
        return ReadFailures.tooLarge(file, limit);
    }

    /** Opens one file by its path, since its name as text may have lost bytes that the locale cannot decode. */
    private record NamedFile(@Override Path root, AssetSource folder, String fileName, Path file)
            implements AssetSource, DiskFolder {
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
