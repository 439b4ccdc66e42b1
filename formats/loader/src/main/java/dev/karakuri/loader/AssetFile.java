package dev.karakuri.loader;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Location;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file that has been recognized, and not yet loaded. Immutable; it holds nothing open, and each load reads afresh. */
public final class AssetFile {
    private final Location location;
    private final AssetFormat format;
    private final List<Class<?>> types;

    AssetFile(Location location, AssetFormat format, List<Class<?>> types) {
        this.location = location;
        this.format = format;
        this.types = types;
    }

    /** The tree that it lies in, which bounds what it can name: its folder, its zip or a wider root. */
    public AssetSource source() {
        return location.source();
    }

    /** Its name in {@link #source}. */
    public String name() {
        return location.name();
    }

    /** The file on disk; null for an entry of a zip, a pipe, or a file of a caller's source. */
    public @Nullable Path path() {
        return location.file();
    }

    /** The format that recognized it. */
    public AssetFormat format() {
        return format;
    }

    /** The chief type of asset that it holds: a model's for a file with a mesh and clips, a motion's for clips alone. */
    public Class<?> type() {
        return types.get(0);
    }

    /** Whether it holds an asset of that type. */
    public boolean holds(Class<?> type) {
        return types.contains(type);
    }

    /**
     * Loads its asset of that type; of several, the first.
     *
     * @throws AssetException also if it holds none
     */
    public <T> Loaded<T> load(Class<T> type) throws AssetException {
        Loaded<List<T>> all = require(type).loadAll(type);
        if (all.asset().isEmpty()) {
            throw new AssetException(toString(), "", "holds no " + Kinds.noun(type));
        }
        return Loaded.of(all.asset().get(0), all.images(), all.warnings());
    }

    /** Loads all its assets of that type, such as a model's named clips, in the file's order. There may be none. */
    public <T> Loaded<List<T>> loadAll(Class<T> type) throws AssetException {
        try {
            return holds(type)
                    ? HumanoidFile.applyTo(format.readAll(source(), name(), type), type, source(), name())
                    : Loaded.of(List.of());
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(toString(), e);
        }
    }

    /** How messages call it, such as {@code miku.zip#miku.pmx}. */
    @Override
    public String toString() {
        return location.describe();
    }

    AssetFile require(Class<?> type) throws AssetException {
        if (!holds(type)) {
            throw new AssetException(
                    toString(),
                    "",
                    "is " + Kinds.withArticle(Kinds.noun(this)) + "; need " + Kinds.withArticle(Kinds.noun(type)));
        }
        return this;
    }
}
