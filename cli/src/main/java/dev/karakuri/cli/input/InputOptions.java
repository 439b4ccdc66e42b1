package dev.karakuri.cli.input;

import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.FileProbe;
import dev.karakuri.content.Builtins;
import dev.karakuri.loader.AssetListing;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenes;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Finds what FILE arguments name. A command that takes it as a mixin gains {@code --root}. */
public final class InputOptions {
    private static final String BUILTIN = "builtin:";

    private static final AssetFormat SCENE = AssetFormat.builder("scene", InputOptions::isScene)
            .reads(Scene.class, (source, name) -> Scenes.load(source, name, Builtins::find))
            .build();

    @Option(
            names = "--root",
            paramLabel = "FOLDER",
            description = "Let files within FOLDER name textures and other files anywhere in it. By default a file"
                    + " reaches only its own folder and below.")
    @Nullable
    Path root;

    /** What a zip holds, the chief kinds first, and why its other entries are unreadable. */
    public record ZipContents(List<InputFile> files, List<AssetException> failures) {}

    /** Whether an argument names something built in, and no file. */
    public static boolean isBuiltin(String argument) {
        return argument.startsWith(BUILTIN);
    }

    /** The path that an argument names. */
    public static Path pathOf(String argument) throws AssetException {
        try {
            return Path.of(argument);
        } catch (InvalidPathException e) {
            throw new AssetException(argument, "", "is not a path that Java can name; run it in a UTF-8 locale", e);
        }
    }

    /** The opener of every format that the commands take, under {@code --root}. */
    public AssetOpener opener() {
        AssetOpener opener = AssetOpener.standard().with(SCENE);
        return root == null ? opener : opener.withRoot(root);
    }

    /** As {@link InputFile#open}. */
    public InputFile open(String argument) throws AssetException {
        if (isBuiltin(argument)) {
            return BuiltinFiles.open(argument, argument.substring(BUILTIN.length()));
        }
        Path path = pathOf(argument);
        if (Files.isDirectory(path)) {
            throw new AssetException(argument, "", "is a folder, not a file");
        }
        return new InputFile(argument, opener().open(path));
    }

    /** As {@link #open}, but a zip stands for its one motion, even beside a model, and a model for its clips. */
    public InputFile openMotion(String argument) throws AssetException {
        if (openZip(argument) == null) {
            return open(argument).asMotion();
        }
        return new InputFile(argument, opener().open(pathOf(argument), Motion.class)).asMotion();
    }

    /** The file at {@code path}, or null if it is nothing that we read, such as a zip or a read-me. */
    public @Nullable InputFile recognise(Path path) throws AssetException {
        AssetListing found = opener().list(path);
        return found.isContainer() || found.files().isEmpty() ? null : new InputFile(path.toString(), found.chief());
    }

    /** Everything in the zip that {@code argument} names, or null if it does not name a zip. */
    public @Nullable ZipContents openZip(String argument) throws AssetException {
        if (isBuiltin(argument) || !Files.isRegularFile(pathOf(argument))) {
            return null;
        }
        AssetListing found = opener().list(pathOf(argument));
        List<InputFile> files = found.files().stream()
                .map(file -> new InputFile(file.toString(), file))
                .toList();
        return found.isContainer() ? new ZipContents(files, found.failures()) : null;
    }

    private static boolean isScene(FileProbe file) throws AssetException {
        String start = file.headText();
        String mark = "\"karakuri-scene\"";
        return start.startsWith("{") ? file.text().contains(mark) : start.startsWith("/") && start.contains(mark);
    }
}
