package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetSource;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lists each folder of a source once. Safe to share between threads. */
final class FolderListings {
    private final AssetSource source;
    private final String owner;
    private final Map<String, Map<String, String>> byFolder = new HashMap<>();

    /** {@code owner} is the file whose references are looked for, or empty. */
    FolderListings(AssetSource source, String owner) {
        this.source = source;
        this.owner = owner;
    }

    /** The children of a folder by their own names and by their folded ones; empty if it cannot be listed. */
    synchronized Map<String, String> of(String folder) {
        return byFolder.computeIfAbsent(folder, this::list);
    }

    private Map<String, String> list(String folder) {
        Map<String, String> listing = new HashMap<>();
        try {
            List<String> children =
                    source instanceof SplitSource split ? split.listBeside(owner, folder) : source.list(folder);
            for (String child : children) {
                listing.put(child, child);
                listing.putIfAbsent(Names.fold(child), child);
            }
        } catch (IOException unlistable) {
            return Map.of();
        }
        return listing;
    }
}
