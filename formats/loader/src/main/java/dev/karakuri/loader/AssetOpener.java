package dev.karakuri.loader;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Opens a file by its content, never by its name, over a list of {@link AssetFormat}s. Immutable, and safe to share
 * between threads.
 *
 * <pre>{@code
 * AssetOpener opener = AssetOpener.standard();
 * Loaded<CharacterModel> miku = opener.load(Path.of("miku.zip"), CharacterModel.class);
 * AssetFile dropped = opener.open(path);
 * if (dropped.holds(Motion.class)) {
 *     puppet.play(dropped.load(Motion.class).asset());
 * }
 * }</pre>
 *
 * <p>A name may be a file, a zip, {@code ZIP#entry} or, on disk, a folder. A zip or a folder stands for its one chief
 * file: a model before a motion, a pose, an effect, an accessory, a sheet or an image. Where several rank first, the
 * exception lists them.
 */
public final class AssetOpener {
    private final List<AssetFormat> formats;
    private final @Nullable Path root;

    private AssetOpener(List<AssetFormat> formats, @Nullable Path root) {
        this.formats = List.copyOf(formats);
        this.root = root;
    }

    /** An opener of {@link StandardFormats#all()}. */
    public static AssetOpener standard() {
        return of(StandardFormats.all());
    }

    /** An opener of just these formats. A file is of the first that recognizes it. */
    public static AssetOpener of(List<AssetFormat> formats) {
        return new AssetOpener(formats, null);
    }

    /** This opener with one more format, which is asked before the others. */
    public AssetOpener with(AssetFormat format) {
        return new AssetOpener(
                Stream.concat(Stream.of(format), formats.stream()).toList(), root);
    }

    /**
     * This opener, letting a file on disk within {@code folder} name textures and other files anywhere in it. Otherwise a
     * file reaches only its own folder and below, or its own zip.
     */
    public AssetOpener withRoot(Path folder) {
        return new AssetOpener(formats, Objects.requireNonNull(folder, "folder"));
    }

    /** Loads the asset of that type which {@code path} stands for; of a file's several clips, the first. */
    public <T> Loaded<T> load(Path path, Class<T> type) throws AssetException {
        return open(path, type).load(type);
    }

    /** The same for a file of {@code source}, whose references may reach all of the source. */
    public <T> Loaded<T> load(AssetSource source, String name, Class<T> type) throws AssetException {
        return open(source, name, type).load(type);
    }

    /**
     * Recognizes the one file that {@code path} stands for, without loading it.
     *
     * @throws AssetException if there is none, or several; a known format that is not read is named, with what to do
     */
    public AssetFile open(Path path) throws AssetException {
        return list(path).chief(null);
    }

    /** The same for a file of {@code source}. */
    public AssetFile open(AssetSource source, String name) throws AssetException {
        return list(source, name).chief(null);
    }

    /** Like {@link #open(Path)}, among the files that hold an asset of that type. */
    public AssetFile open(Path path, Class<?> type) throws AssetException {
        return list(path).chief(type);
    }

    /** The same for a file of {@code source}. */
    public AssetFile open(AssetSource source, String name, Class<?> type) throws AssetException {
        return list(source, name).chief(type);
    }

    /**
     * Recognizes everything at {@code path}: a file, all in a zip, or all in and below a folder, its zips included.
     *
     * @throws AssetException if {@code path} itself cannot be read; a file within it that cannot is in the listing
     */
    public AssetListing list(Path path) throws AssetException {
        if (!Files.isDirectory(path)) {
            return list(DiskFiles.locate(path, root));
        }
        Recognition found = new Recognition(formats);
        // What a folder holds may name anything in it, as in a zip.
        Path reach = root != null ? root : path;
        for (Path file : filesIn(path, found::fail)) {
            try {
                found.addFileOrZip(DiskFiles.locate(file, reach));
            } catch (AssetException e) {
                found.fail(e);
            }
        }
        return found.asContainer(path.toString(), "folder");
    }

    /** The same for a file or a zip of {@code source}. */
    public AssetListing list(AssetSource source, String name) throws AssetException {
        return list(Location.of(source, name));
    }

    /**
     * The files in and below a folder, sorted and without hidden ones, for a program that goes through many and shows its
     * progress. Links are followed. What cannot be listed goes to {@code failures}.
     */
    public static List<Path> filesIn(Path folder, Consumer<AssetException> failures) throws AssetException {
        return DiskFiles.below(folder, failures);
    }

    private AssetListing list(Location file) throws AssetException {
        Recognition found = new Recognition(formats);
        return found.addFileOrZip(file) ? found.asContainer(file.describe(), "zip") : found.asFile(file);
    }
}
