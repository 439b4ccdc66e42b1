package dev.karakuri.cli.play;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.effects.Effects;
import dev.karakuri.gltf.Gltf;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.mmd.Mmd;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds every file that loading some FILE arguments reads, or would read if it were there. */
final class WatchedFiles {
    private static final Set<String> FILE_KEYS = Set.of("model", "motions", "effect", "motion");

    private final FileWatcher watch = new FileWatcher();

    private WatchedFiles() {}

    /** A watch on them all. It never fails: a broken file is watched without what it names, until it is mended. */
    static FileWatcher watch(List<String> arguments, InputOptions inputs) {
        WatchedFiles found = new WatchedFiles();
        arguments.forEach(argument -> found.add(Path.of("."), argument, inputs));
        return found.watch;
    }

    private void add(Path folder, String name, InputOptions inputs) {
        if (name.startsWith("builtin:")) {
            return;
        }
        try {
            for (int hash = name.indexOf('#'); hash >= 0; hash = name.indexOf('#', hash + 1)) {
                watch.add(folder.resolve(name.substring(0, hash)));
            }
            Path path = folder.resolve(name);
            // A pipe is left for the loader, since it can be read only once.
            InputFile file = watch.add(path) && Files.isRegularFile(path) ? inputs.recognise(path) : null;
            Location location = file == null ? null : file.location();
            if (file != null && location != null) {
                addNamedBy(path.toAbsolutePath(), file, location);
            }
        } catch (AssetException | InvalidPathException ignored) {
            // Loading it gives the error.
        }
    }

    private void addNamedBy(Path file, InputFile input, Location location) throws AssetException {
        InputKind kind = input.kind();
        if (input.is(StandardFormats.GLTF)) {
            addBuffersAndImages(file, location);
        } else if (kind == InputKind.SCENE) {
            addReferences(parentOf(file), JsonTree.parse(location.read(), location.describe()), "");
        } else if (kind == InputKind.MODEL || kind == InputKind.EFFECT) {
            addTextures(file, kind, location);
        }
    }

    private void addReferences(Path folder, JsonTree value, String key) throws AssetException {
        if (value.isString() && FILE_KEYS.contains(key)) {
            add(folder, value.asString().replace('\\', '/'), new InputOptions());
        } else if (value.isArray()) {
            for (JsonTree item : value.asList()) {
                addReferences(folder, item, key);
            }
        } else if (value.isObject()) {
            for (String inner : value.asMap().keySet()) {
                addReferences(folder, value.get(inner), inner);
            }
        }
    }

    /** Loads the file as if it were alone, which decodes no texture, and notes what it asks for. */
    private void addTextures(Path file, InputKind kind, Location location) throws AssetException {
        Alone alone = new Alone(location, new LinkedHashSet<>());
        if (kind == InputKind.MODEL) {
            Mmd.loadModel(alone, location.name());
        } else {
            Effects.load(alone, location.name());
        }
        watchAsked(file, location, alone.asked());
    }

    /** A glTF file cannot do without its buffers, so it is given all that it asks for, and only the decoding is spared. */
    private void addBuffersAndImages(Path file, Location location) throws AssetException {
        Set<String> asked = new LinkedHashSet<>();
        AssetSource noting = name -> {
            asked.add(name);
            return location.source().open(name);
        };
        try {
            Gltf.loadModel(noting.withImageCodec((bytes, name) -> ArgbImage.wrap(1, 1, new int[1])), location.name());
        } finally {
            watchAsked(file, location, asked);
        }
    }

    private void watchAsked(Path file, Location location, Set<String> asked) {
        Path root = parentOf(file);
        for (long up = location.name().chars().filter(letter -> letter == '/').count(); up > 0; up--) {
            root = root.resolve("..");
        }
        watch.addLoosely(root, asked);
    }

    private static Path parentOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    private record Alone(Location file, Set<String> asked) implements AssetSource {
        @Override
        public @Nullable InputStream open(String name) throws IOException {
            if (name.equals(file.name())) {
                return file.source().open(name);
            }
            asked.add(name);
            return null;
        }

        /** A source that lists nothing would be asked for every spelling of each name. */
        @Override
        public List<String> list(String folder) {
            return List.of(Names.base(file.name()));
        }
    }
}
