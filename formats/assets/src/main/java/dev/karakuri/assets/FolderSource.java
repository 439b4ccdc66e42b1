package dev.karakuri.assets;

import dev.karakuri.assets.spi.DiskFolder;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A folder on disk. */
final class FolderSource implements AssetSource, DiskFolder {
    private final Path root;

    FolderSource(Path root) {
        this.root = root;
    }

    @Override
    public Path root() {
        return root;
    }

    @Override
    public @Nullable InputStream open(String name) throws IOException {
        Path file = locate(name);
        return file != null && Files.isRegularFile(file) ? Files.newInputStream(InputGuard.reading(file)) : null;
    }

    @Override
    public List<String> list(String folder) throws IOException {
        Path path = locate(folder);
        return path == null ? List.of() : List.copyOf(children(path).keySet());
    }

    @Override
    public String describe(String name) {
        String folder = root.toString();
        String separator = root.getFileSystem().getSeparator();
        return folder.isEmpty() || folder.endsWith(separator) ? folder + name : folder + separator + name;
    }

    private @Nullable Path locate(String name) throws IOException {
        Path path = root;
        for (String part : Names.parts(name)) {
            path = part.equals("..") ? null : child(path, part);
            if (path == null) {
                return null;
            }
        }
        return path;
    }

    private static @Nullable Path child(Path folder, String name) throws IOException {
        try {
            Path child = folder.resolve(name);
            // On Windows a name such as "C:" or "..\x" would resolve to somewhere else.
            if (name.equals(String.valueOf(child.getFileName())) && Files.exists(child)) {
                return child;
            }
        } catch (InvalidPathException outsideTheLocale) {
            return children(folder).get(name);
        }
        return Names.isAscii(name) ? null : children(folder).get(name);
    }

    private static Map<String, Path> children(Path folder) throws IOException {
        Map<String, Path> children = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
                stream.forEach(child -> children.put(nameOf(child), child));
            } catch (DirectoryIteratorException e) {
                throw new IOException(e.getMessage(), e);
            }
        }
        return children;
    }

    /**
     * A name that the locale cannot decode is still whole in the path's URI. It is read from there as UTF-8, or else as
     * Latin-1, which keeps every byte for the search among code pages.
     */
    private static String nameOf(Path file) {
        String name = String.valueOf(file.getFileName());
        if (name.indexOf(Text.REPLACEMENT) < 0 && name.indexOf('?') < 0) {
            return name;
        }
        String escaped = Names.base(file.toUri().toASCIIString());
        ByteArrayOutputStream raw = new ByteArrayOutputStream();
        int at = 0;
        while (at < escaped.length()) {
            boolean escape = escaped.charAt(at) == '%';
            raw.write(escape ? Integer.parseInt(escaped.substring(at + 1, at + 3), 16) : escaped.charAt(at));
            at += escape ? 3 : 1;
        }
        String utf8 = Text.decodeStrictly(raw.toByteArray(), StandardCharsets.UTF_8);
        return utf8 != null ? utf8 : new String(raw.toByteArray(), StandardCharsets.ISO_8859_1);
    }
}
