package dev.karakuri.assets;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.ZipSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tree of files that loaders read from. Names are relative to its root and separated by {@code /}. A loader never
 * asks for a name that is absolute or holds {@code ..}, whatever a file says, so the root bounds what a file can reach.
 *
 * <p>The sources made here hold nothing open, and may be used from several threads. One for libGDX is:
 *
 * <pre>{@code
 * AssetSource source = name -> {
 *     FileHandle file = Gdx.files.internal(name);
 *     return file.exists() ? file.read() : null;
 * };
 * }</pre>
 */
@FunctionalInterface
public interface AssetSource {
    /** Opens the file of exactly this name, or returns null if there is none. The caller closes the stream. */
    @Nullable
    InputStream open(String name) throws IOException;

    /**
     * The bare names of the files and folders in {@code folder}, which is empty for the root. A source that lists lets
     * a loader find a texture under any spelling; with one that does not, it tries the common spellings.
     */
    default List<String> list(String folder) throws IOException {
        return List.of();
    }

    /** How messages call the file {@code name}. */
    default String describe(String name) {
        return name;
    }

    /**
     * All the bytes of a file, in a new array.
     *
     * @throws AssetException if it is missing, unreadable, or larger than 1 GiB
     */
    default byte[] read(String name) throws AssetException {
        return Bytes.read(this, name, Limits.FILE_BYTES);
    }

    /** The files in and below {@code root}. Names outside ASCII work whatever the locale is. */
    static AssetSource folder(Path root) {
        return new FolderSource(root);
    }

    /** The entries of a zip file, whose names may be UTF-8, CP932 or GBK. Entries are inflated as they are read. */
    static AssetSource zip(Path file) throws AssetException {
        return ZipSource.of(file);
    }

    /** The entries of a zip held in {@code bytes}, which are kept without copying. Messages call it {@code name}. */
    static AssetSource zip(byte[] bytes, String name) throws AssetException {
        return ZipSource.of(bytes, name);
    }

    /** The resources of {@code loader} in and below {@code folder}, such as {@code "models/cat"}; empty for all. */
    static AssetSource classPath(ClassLoader loader, String folder) {
        return new ClassPathSource(loader, folder);
    }
}
