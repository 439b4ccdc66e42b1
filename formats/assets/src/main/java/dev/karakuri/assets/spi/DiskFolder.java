package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** A source whose root is a folder on disk, so that a path which leaves it is never read but still means a file. */
public interface DiskFolder {
    Path root();

    /** Has the open {@link InputGuard} keep the file that {@code owner} means by such a path, given with slashes. */
    default void protectOutside(String owner, String path) {
        InputGuard.naming(() -> {
            Path folder = root().toAbsolutePath();
            Path disk = Objects.requireNonNull(folder.getRoot());
            if (path.matches("(?s)[A-Za-z]:/.*")) {
                Path drive = folder.getFileSystem().getPath(path.substring(0, 3));
                if (drive.isAbsolute()) {
                    find(drive, "", path.substring(3));
                }
            } else if (path.startsWith("/")) {
                // On this disk even if it is written as //server/share: a file must not make us call another machine.
                find(disk, "", path.replaceFirst("^/+", ""));
            } else {
                // A folder that is a link has one parent by its name, and another on the disk.
                for (Path from : List.of(folder.normalize(), realPath(folder))) {
                    Path top = Objects.requireNonNull(from.getRoot());
                    String way = top.relativize(from)
                            .toString()
                            .replace(top.getFileSystem().getSeparator(), "/");
                    find(top, Names.join(way, owner), path);
                }
            }
        });
    }

    private static void find(Path disk, String owner, String path) {
        FileFinder finder = new FileFinder(AssetSource.folder(disk), owner);
        if (!finder.leavesRoot(path)) {
            finder.find(path);
        }
    }

    private static Path realPath(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException gone) {
            return folder.normalize();
        }
    }
}
