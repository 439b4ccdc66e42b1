package dev.karakuri.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Runs one of our readers on an asset manager's thread. The GL thread only collects the result. */
final class DecodingLoader<T> extends AsynchronousAssetLoader<T, AssetLoaderParameters<T>> {
    @FunctionalInterface
    interface Decoder<T> {
        Loaded<T> decode(AssetSource source, String name) throws AssetException;
    }

    /** Says which file an asset is and how to read it, where its name and class do not. */
    static final class Request<T> extends AssetLoaderParameters<T> {
        private final String path;
        private final Decoder<T> decoder;

        Request(String path, Decoder<T> decoder) {
            this.path = path;
            this.decoder = decoder;
        }
    }

    private final Decoder<T> usual;
    private final Map<String, Loaded<T>> decoded = new ConcurrentHashMap<>();

    DecodingLoader(FileHandleResolver resolver, Decoder<T> usual) {
        super(resolver);
        this.usual = usual;
    }

    @Override
    public void loadAsync(
            AssetManager manager, String name, FileHandle file, @Nullable AssetLoaderParameters<T> parameters) {
        try {
            decoded.put(
                    name,
                    parameters instanceof Request<T> request
                            ? decode(request.decoder, request.path, resolve(request.path))
                            : decode(usual, name, file));
        } catch (AssetException e) {
            throw new GdxRuntimeException(e.getMessage(), e);
        }
    }

    private Loaded<T> decode(Decoder<T> decoder, String path, FileHandle file) throws AssetException {
        // The entry in ZIP#entry may have folders of its own, which are not the zip's.
        for (int hash = path.indexOf('#'); hash >= 0 && !file.exists(); hash = path.indexOf('#', hash + 1)) {
            FileHandle zip = resolve(path.substring(0, hash));
            if (zip.exists() && !zip.isDirectory()) {
                return decoder.decode(new FileHandleSource(zip.parent()), zip.name() + path.substring(hash));
            }
        }
        return decoder.decode(new FileHandleSource(file.parent()), file.name());
    }

    @Override
    public T loadSync(
            AssetManager manager, String name, FileHandle file, @Nullable AssetLoaderParameters<T> parameters) {
        Loaded<T> loaded = Objects.requireNonNull(decoded.remove(name));
        if (Gdx.app != null) {
            for (Problem warning : loaded.warnings()) {
                Gdx.app.log("Karakuri", name + ": " + warning.message());
            }
        }
        return loaded.asset();
    }

    @Override
    public void unloadAsync(
            AssetManager manager, String name, FileHandle file, @Nullable AssetLoaderParameters<T> parameters) {
        decoded.remove(name);
    }

    @Override
    @SuppressWarnings("rawtypes") // libGDX declares it so.
    public @Nullable Array<AssetDescriptor> getDependencies(
            String name, FileHandle file, @Nullable AssetLoaderParameters<T> parameters) {
        return null;
    }
}
