package dev.karakuri.loader;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Location;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds files on disk, and the roots that bound what they may name. */
final class DiskFiles {
    private DiskFiles() {}

    /** A file, {@code ZIP#entry} or a pipe. One within {@code root} may name anything there. */
    static Location locate(Path path, @Nullable Path root) throws AssetException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            // A pipe can be read only once.
            byte[] bytes = Bytes.read(path, Limits.FILE_BYTES);
            String name = Bytes.nameOf(path);
            return new Location(wanted -> wanted.equals(name) ? new ByteArrayInputStream(bytes) : null, name, null);
        }
        Location file = Location.of(path);
        if (root == null || file.file() == null) {
            return file;
        }
        if (!Files.isDirectory(root)) {
            throw new AssetException(root.toString(), "", "no such folder");
        }
        Path top = root.toAbsolutePath().normalize();
        Path whole = path.toAbsolutePath().normalize();
        if (!whole.startsWith(top)) {
            return file;
        }
        String name =
                top.relativize(whole).toString().replace(top.getFileSystem().getSeparator(), "/");
        return new Location(AssetSource.folder(root), name, path);
    }

    static List<Path> below(Path folder, Consumer<AssetException> failures) throws AssetException {
        try {
            return walk(folder, failures);
        } catch (IOException e) {
            throw Bytes.failure(folder.toString(), e);
        }
    }

    private static List<Path> walk(Path folder, Consumer<AssetException> failures) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(
                folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult preVisitDirectory(Path below, BasicFileAttributes attributes) {
                        return !below.equals(folder) && isHidden(below)
                                ? FileVisitResult.SKIP_SUBTREE
                                : FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                        if (attributes.isRegularFile() && !isHidden(file)) {
                            files.add(file);
                        }
                        return FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException failure) {
                        if (!(failure instanceof FileSystemLoopException)) {
                            failures.accept(Bytes.failure(file.toString(), failure));
                        }
                        return FileVisitResult.CONTINUE;
                    }
                });
        files.sort(null);
        return files;
    }

    private static boolean isHidden(Path path) {
        return Bytes.nameOf(path).startsWith(".") || Bytes.nameOf(path).equals("__MACOSX");
    }
}
