package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Finds the file that a path which leaves its root means, so that no output replaces it. Nothing reads it. */
final class OutsideFiles {
    private OutsideFiles() {}

    /** Has the open {@link InputGuard} keep the file that {@code owner} means by such a path, given with slashes. */
    static void protect(DiskFolder source, String owner, String path) {
        InputGuard.naming(() -> {
            Path folder = source.root().toAbsolutePath();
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
