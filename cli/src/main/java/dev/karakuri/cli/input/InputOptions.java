package dev.karakuri.cli.input;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.ZipSource;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Finds what FILE arguments name. A command that takes it as a mixin gains {@code --root}. */
public final class InputOptions {
    private static final String BUILTIN = "builtin:";

    @Option(
            names = "--root",
            paramLabel = "FOLDER",
            description = "Let files within FOLDER name textures and other files anywhere in it. By default a file"
                    + " reaches only its own folder and below.")
    @Nullable
    Path root;

    /** What a zip holds, in the order of {@link InputKind} and then of name, and why its other entries are unreadable. */
    public record ZipContents(List<InputFile> files, List<AssetException> failures) {}

    /** As {@link InputFile#open}. */
    public InputFile open(String argument) throws AssetException {
        if (argument.startsWith(BUILTIN)) {
            return BuiltinFiles.open(argument, argument.substring(BUILTIN.length()));
        }
        Location file = locate(argument);
        if (isZip(file)) {
            return onlyFileOf(argument, file.asZip());
        }
        InputKind kind = InputKind.of(file);
        if (kind == null) {
            throw InputKind.unknown(file);
        }
        return new InputFile(argument, kind, file);
    }

    /** The file at {@code path}, or null if it is nothing that we read, such as a zip or a read-me. */
    public @Nullable InputFile recognise(Path path) throws AssetException {
        Location file = withinRoot(Location.of(path));
        InputKind kind = InputKind.of(file);
        return kind == null ? null : new InputFile(path.toString(), kind, file);
    }

    /** Everything in the zip that {@code argument} names, or null if it does not name a zip. */
    public @Nullable ZipContents openZip(String argument) throws AssetException {
        return argument.startsWith(BUILTIN) || !isOnDisk(argument) ? null : openZip(pathOf(argument));
    }

    /** The same for a path. */
    public @Nullable ZipContents openZip(Path path) throws AssetException {
        Location file = Location.of(path);
        return isZip(file) ? contentsOf(file.asZip()) : null;
    }

    private static boolean isOnDisk(String argument) throws AssetException {
        Path path = pathOf(argument);
        return !Files.exists(path) || Files.isRegularFile(path);
    }

    private static boolean isZip(Location file) throws AssetException {
        return ZipSource.recognises(file.head(4));
    }

    private Location locate(String argument) throws AssetException {
        Path path = pathOf(argument);
        if (isOnDisk(argument) || Files.isDirectory(path)) {
            return withinRoot(Location.of(path));
        }
        // A pipe can be read only once.
        byte[] bytes = Bytes.read(path, Limits.FILE_BYTES);
        String name = Bytes.nameOf(path);
        return new Location(wanted -> wanted.equals(name) ? new ByteArrayInputStream(bytes) : null, name, null);
    }

    private Location withinRoot(Location file) throws AssetException {
        if (root == null || file.file() == null) {
            return file;
        }
        if (!Files.isDirectory(root)) {
            throw new AssetException(root.toString(), "", "no such folder");
        }
        Path top = root.toAbsolutePath().normalize();
        Path path = file.file().toAbsolutePath().normalize();
        if (!path.startsWith(top)) {
            return file;
        }
        String name =
                top.relativize(path).toString().replace(top.getFileSystem().getSeparator(), "/");
        return new Location(AssetSource.folder(root), name, file.file());
    }

    private static Path pathOf(String argument) throws AssetException {
        try {
            return Path.of(argument);
        } catch (InvalidPathException e) {
            throw new AssetException(argument, "", "is not a path that Java can name; run it in a UTF-8 locale", e);
        }
    }

    private static InputFile onlyFileOf(String argument, ZipSource zip) throws AssetException {
        ZipContents contents = contentsOf(zip);
        InputFile first = contents.files().isEmpty() ? null : contents.files().get(0);
        if ((first == null || first.kind() != InputKind.MODEL)
                && !contents.failures().isEmpty()) {
            throw contents.failures().get(0);
        }
        if (first == null) {
            throw new AssetException(argument, "", "the zip holds no model, nor anything else that Karakuri reads");
        }
        List<String> rivals = contents.files().stream()
                .filter(file -> file.kind() == first.kind())
                .map(file -> Objects.requireNonNull(file.location()).name())
                .toList();
        if (rivals.size() > 1) {
            throw zip.several(first.kind().label() + "s", rivals);
        }
        return new InputFile(argument, first.kind(), Objects.requireNonNull(first.location()));
    }

    private static ZipContents contentsOf(ZipSource zip) {
        List<InputFile> files = new ArrayList<>();
        List<AssetException> failures = new ArrayList<>();
        for (String name : zip.files()) {
            Location entry = new Location(zip, name, null);
            try {
                InputKind kind = InputKind.of(entry);
                if (kind != null) {
                    files.add(new InputFile(entry.describe(), kind, entry));
                }
            } catch (AssetException e) {
                failures.add(e);
            }
        }
        files.sort(Comparator.comparing(InputFile::kind));
        return new ZipContents(files, failures);
    }
}
