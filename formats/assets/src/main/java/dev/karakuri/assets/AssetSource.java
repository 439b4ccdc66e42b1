package dev.karakuri.assets;

import dev.karakuri.assets.internal.stream.Streams;
import dev.karakuri.assets.internal.zip.ZipArchive;
import dev.karakuri.assets.spi.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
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
        return Streams.read(() -> open(name), describe(name), Limits.FILE_BYTES);
    }

    /** What decodes the images that are read from here, and those inside its zips and other files. */
    default ImageCodec imageCodec() {
        return ImageCodec.imageIo();
    }

    /** The same files, with images decoded by {@code codec}, as a platform without ImageIO needs. */
    default AssetSource withImageCodec(ImageCodec codec) {
        return new CodecSource(this, Objects.requireNonNull(codec, "codec"));
    }

    /** The files in and below {@code root}. Names outside ASCII work whatever the locale is. */
    static AssetSource folder(Path root) {
        return new FolderSource(root);
    }

    /** The entries of a zip file, whose names may be in UTF-8 or a legacy code page. Entries are inflated as they are read. */
    static AssetSource zip(Path file) throws AssetException {
        return new ArchiveSource(ZipArchive.of(file));
    }

    /** The entries of a zip held in {@code bytes}, which are kept without copying. Messages call it {@code name}. */
    static AssetSource zip(byte[] bytes, String name) throws AssetException {
        return new ArchiveSource(ZipArchive.of(bytes, name));
    }

    /** The resources of {@code loader} in and below {@code folder}, such as {@code "models/cat"}; empty for all. */
    static AssetSource classPath(ClassLoader loader, String folder) {
        return new ClassPathSource(loader, folder);
    }
}
