package dev.karakuri.scene.internal.read;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HeightField;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.loader.AssetFile;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.AssetLibrary;
import dev.karakuri.scene.internal.lod.ModelProps;
import dev.karakuri.scene.spi.Prop;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads what one scene file names, each thing once, and gathers the warnings. */
public final class ReferenceLoader {
    private static final String BUILTIN = "builtin:";

    private interface Opener {
        AssetFile open(String reference, Class<?> type) throws AssetException;
    }

    private interface Reader {
        byte[] read(String reference, int limit) throws AssetException;
    }

    private interface Step<T> {
        T run(String reference) throws AssetException;
    }

    private record Key(String reference, Class<?> type) {}

    private final Opener opener;
    private final Reader reader;
    private final AssetLibrary library;
    private final Map<Key, Loaded<? extends List<?>>> loaded = new HashMap<>();
    private final Map<String, Loaded<?>> builtins = new HashMap<>();
    private final Map<String, Prop> props = new HashMap<>();
    private final List<Problem> warnings = new ArrayList<>();

    private ReferenceLoader(Opener opener, Reader reader, AssetLibrary library) {
        this.opener = opener;
        this.reader = reader;
        this.library = library;
    }

    public static ReferenceLoader onDisk(Path scene, AssetLibrary library) {
        return new ReferenceLoader(
                (reference, type) -> AssetOpener.standard().open(resolve(scene, reference), type),
                (reference, limit) -> Bytes.read(resolve(scene, reference), limit),
                library);
    }

    private static Path resolve(Path scene, String reference) throws AssetException {
        try {
            return scene.resolveSibling(reference.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw new AssetException(reference, "", "cannot be a file's name here: " + e.getReason(), e);
        }
    }

    public static ReferenceLoader in(AssetSource source, String scene, AssetLibrary library) {
        FileFinder finder = new FileFinder(source, scene);
        return new ReferenceLoader(
                (reference, type) -> AssetOpener.standard().open(source, find(finder, reference), type),
                (reference, limit) -> Bytes.read(source, find(finder, reference), limit),
                library);
    }

    private static String find(FileFinder finder, String reference) throws AssetException {
        int entry = reference.indexOf('#');
        FileFinder.Found found = finder.find(reference);
        String suffix = "";
        if (found == null && entry > 0) {
            found = finder.find(reference.substring(0, entry));
            suffix = reference.substring(entry);
        }
        if (found == null) {
            throw new AssetException(reference, "", "no such file");
        }
        return found.name() + suffix;
    }

    public List<Problem> warnings() {
        return warnings;
    }

    Loaded<CharacterModel> model(JsonTree reference) throws AssetException {
        return first(reference, CharacterModel.class, "a model");
    }

    Motion motion(JsonTree reference) throws AssetException {
        return first(reference, Motion.class, "a motion").asset();
    }

    /** All the motions of a file, in its order. */
    List<Motion> clips(JsonTree reference) throws AssetException {
        return all(reference, Motion.class, "a motion").asset();
    }

    Loaded<Effect> effect(JsonTree reference) throws AssetException {
        return first(reference, Effect.class, "an effect");
    }

    ArgbImage image(JsonTree reference) throws AssetException {
        return first(reference, ArgbImage.class, "an image").asset();
    }

    HeightField function(JsonTree reference) throws AssetException {
        if (builtin(reference) == null) {
            throw reference.mismatch("\"builtin:NAME\", for a HeightField that the game's AssetLibrary gives");
        }
        return first(reference, HeightField.class, "a HeightField").asset();
    }

    GreyImage grey(JsonTree reference) throws AssetException {
        if (builtin(reference) != null) {
            return GreyImage.of(image(reference));
        }
        return named(reference, name -> {
            AssetFile file = opener.open(name, ArgbImage.class);
            byte[] bytes = Bytes.read(file.source(), file.name(), Limits.IMAGE_BYTES);
            return GreyImage.decode(bytes, name, file.source().imageCodec(), warnings::add);
        });
    }

    String text(JsonTree reference) throws AssetException {
        return named(reference, name -> Text.decode(reader.read(name, Limits.TEXT_BYTES)));
    }

    /** MMD's models take the scenery's shading, as the built-in plants do; any other keeps its materials. */
    Prop prop(JsonTree reference) throws AssetException {
        Prop prop = props.get(reference.asString());
        if (prop == null) {
            Loaded<?> builtin = builtin(reference);
            if (builtin != null && builtin.asset() instanceof Prop made) {
                prop = made;
            } else {
                Loaded<CharacterModel> model = model(reference);
                prop = ModelProps.of(model, !ModelProps.isToon(model.asset()));
            }
            props.put(reference.asString(), prop);
        }
        return prop;
    }

    private <T> Loaded<T> first(JsonTree reference, Class<T> type, String needed) throws AssetException {
        Loaded<List<T>> all = all(reference, type, needed);
        return Loaded.of(all.asset().get(0), all.images(), all.warnings());
    }

    private <T> Loaded<List<T>> all(JsonTree reference, Class<T> type, String needed) throws AssetException {
        Loaded<?> builtin = builtin(reference);
        Key key = new Key(reference.asString(), type);
        Loaded<? extends List<?>> found = builtin == null
                ? loaded.get(key)
                : Loaded.of(List.of(builtin.asset()), builtin.images(), builtin.warnings());
        if (found == null) {
            found = named(reference, name -> opener.open(name, type).loadAll(type));
            loaded.put(key, found);
            warn(key.reference, found);
        }
        List<T> assets = new ArrayList<>();
        found.asset().stream().filter(type::isInstance).forEach(asset -> assets.add(type.cast(asset)));
        if (assets.isEmpty()) {
            throw reference.mismatch(needed);
        }
        return Loaded.of(assets, found.images(), found.warnings());
    }

    /** Null if the reference names a file. */
    private @Nullable Loaded<?> builtin(JsonTree reference) throws AssetException {
        String name = reference.asString();
        if (!name.startsWith(BUILTIN)) {
            return null;
        }
        Loaded<?> found = builtins.get(name);
        if (found == null) {
            found = library.find(name.substring(BUILTIN.length()));
            if (found == null) {
                throw reference.error("nothing is built in as \"" + name + "\"");
            }
            builtins.put(name, found);
            warn(name, found);
        }
        return found;
    }

    private void warn(String name, Loaded<?> found) {
        found.warnings()
                .forEach(warning -> warnings.add(Problem.warning(warning.code(), name + ": " + warning.message())));
    }

    /** Gives the failure of a named file the place that names it. */
    private static <T> T named(JsonTree reference, Step<T> step) throws AssetException {
        String name = reference.asString();
        try {
            return step.run(name);
        } catch (AssetException e) {
            AssetException here =
                    reference.error(e.file() + ": " + (e.place().isEmpty() ? "" : e.place() + ": ") + e.reason());
            here.addSuppressed(e);
            throw here;
        }
    }
}
