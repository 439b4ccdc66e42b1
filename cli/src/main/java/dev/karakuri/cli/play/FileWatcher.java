package dev.karakuri.cli.play;

import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.spi.FileFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Notices that files change, appear or go. It polls, since a {@code WatchService} misses network drives and the targets
 * of links, and on macOS is seconds late. For one thread.
 */
final class FileWatcher {
    /** A file by its path, or by a name in a folder that may be spelt in any way that a loader accepts. */
    private record Entry(Path path, String looseName) {}

    private final Map<Entry, List<?>> stamps = new LinkedHashMap<>();
    private boolean changing;

    /** Watches a file from now on, so add it before reading it. Returns false if it is watched already. */
    boolean add(Path file) {
        return stamps.putIfAbsent(new Entry(file, ""), stamp(file)) == null;
    }

    /** Watches whichever files of {@code folder} a loader would take for these names. */
    void addLoosely(Path folder, Iterable<String> names) {
        Map<Path, FileFinder> finders = new HashMap<>();
        for (String name : names) {
            stamps.computeIfAbsent(new Entry(folder, name), entry -> stamp(entry, finders));
        }
    }

    /** Looks at every file. True once for each change, at the first look that finds the writing over. */
    boolean poll() {
        Map<Path, FileFinder> finders = new HashMap<>();
        List<List<?>> before = new ArrayList<>(stamps.values());
        stamps.replaceAll((entry, old) -> stamp(entry, finders));
        boolean wasChanging = changing;
        changing = !before.equals(new ArrayList<>(stamps.values()));
        return wasChanging && !changing;
    }

    private static List<?> stamp(Entry entry, Map<Path, FileFinder> finders) {
        if (entry.looseName().isEmpty()) {
            return stamp(entry.path());
        }
        FileFinder.Found found = finders.computeIfAbsent(
                        entry.path(), folder -> new FileFinder(AssetSource.folder(folder), ""))
                .find(entry.looseName());
        try {
            return found == null ? List.of() : stamp(entry.path().resolve(found.name()));
        } catch (InvalidPathException outsideTheLocale) {
            return List.of();
        }
    }

    /** The key tells a file from one that was renamed over it with the same size and time. */
    private static List<?> stamp(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return now.isRegularFile()
                    ? Arrays.asList(now.size(), now.lastModifiedTime(), now.fileKey(), Files.isReadable(file))
                    : List.of();
        } catch (IOException absent) {
            return List.of();
        }
    }
}
