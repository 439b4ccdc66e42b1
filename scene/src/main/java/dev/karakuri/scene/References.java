package dev.karakuri.scene;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.effects.Effects;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.spi.ModelProps;
import dev.karakuri.scene.spi.Prop;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads what one scene file names, each thing once, and gathers the warnings. */
final class References {
    private static final String BUILTIN = "builtin:";

    private enum Wanted {
        MODEL,
        MOTION,
        EFFECT
    }

    private interface Files {
        Loaded<?> load(String reference, Wanted wanted) throws AssetException;
    }

    private final Files files;
    private final AssetLibrary library;
    private final Map<String, Loaded<?>> loaded = new HashMap<>();
    private final Map<String, Prop> props = new HashMap<>();
    private final List<Problem> warnings = new ArrayList<>();

    private References(Files files, AssetLibrary library) {
        this.files = files;
        this.library = library;
    }

    static References onDisk(Path scene, AssetLibrary library) {
        return new References(
                (reference, wanted) -> {
                    Path file = resolve(scene, reference);
                    return switch (wanted) {
                        case MODEL -> Mmd.loadModel(file);
                        case MOTION -> Mmd.loadMotion(file);
                        case EFFECT -> Effects.load(file);
                    };
                },
                library);
    }

    private static Path resolve(Path scene, String reference) throws AssetException {
        try {
            return scene.resolveSibling(reference.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw new AssetException(reference, "", "cannot be a file's name here: " + e.getReason(), e);
        }
    }

    static References in(AssetSource source, String scene, AssetLibrary library) {
        FileFinder finder = new FileFinder(source, scene);
        return new References(
                (reference, wanted) -> {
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
                    String name = found.name() + suffix;
                    return switch (wanted) {
                        case MODEL -> Mmd.loadModel(source, name);
                        case MOTION -> Mmd.loadMotion(source, name);
                        case EFFECT -> Effects.load(source, name);
                    };
                },
                library);
    }

    Loaded<CharacterModel> model(JsonTree reference) throws AssetException {
        return typed(reference, find(reference, Wanted.MODEL), CharacterModel.class, "a model");
    }

    Motion motion(JsonTree reference) throws AssetException {
        return typed(reference, find(reference, Wanted.MOTION), Motion.class, "a motion")
                .asset();
    }

    Loaded<Effect> effect(JsonTree reference) throws AssetException {
        return typed(reference, find(reference, Wanted.EFFECT), Effect.class, "an effect");
    }

    Prop prop(JsonTree reference) throws AssetException {
        Prop prop = props.get(reference.asString());
        if (prop == null) {
            prop = find(reference, Wanted.MODEL).asset() instanceof Prop made ? made : ModelProps.of(model(reference));
            props.put(reference.asString(), prop);
        }
        return prop;
    }

    List<Problem> warnings() {
        return warnings;
    }

    private Loaded<?> find(JsonTree reference, Wanted wanted) throws AssetException {
        String name = reference.asString();
        Loaded<?> found = loaded.get(name);
        if (found == null) {
            found = load(reference, wanted);
            loaded.put(name, found);
            found.warnings()
                    .forEach(warning -> warnings.add(Problem.warning(warning.code(), name + ": " + warning.message())));
        }
        return found;
    }

    private Loaded<?> load(JsonTree reference, Wanted wanted) throws AssetException {
        String name = reference.asString();
        if (name.startsWith(BUILTIN)) {
            Loaded<?> builtin = library.find(name.substring(BUILTIN.length()));
            if (builtin == null) {
                throw reference.error("nothing is built in as \"" + name + "\"");
            }
            return builtin;
        }
        try {
            return files.load(name, wanted);
        } catch (AssetException e) {
            AssetException here =
                    reference.error(e.file() + ": " + (e.place().isEmpty() ? "" : e.place() + ": ") + e.reason());
            here.addSuppressed(e);
            throw here;
        }
    }

    private static <T> Loaded<T> typed(JsonTree reference, Loaded<?> found, Class<T> type, String needed)
            throws AssetException {
        if (!type.isInstance(found.asset())) {
            throw reference.mismatch(needed);
        }
        return Loaded.of(type.cast(found.asset()), found.images(), found.warnings());
    }
}
