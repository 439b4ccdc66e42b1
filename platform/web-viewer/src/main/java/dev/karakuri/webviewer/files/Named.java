package dev.karakuri.webviewer.files;

import dev.karakuri.assets.Loaded;
import java.util.List;

/**
 * Something loaded, with the name of its file.
 *
 * @param readmes the texts that came with it, each with the name of its file
 */
public record Named<T>(String name, Loaded<T> loaded, List<Named<String>> readmes) {
    Named(String name, Loaded<T> loaded) {
        this(name, loaded, List.of());
    }

    /** The thing itself. */
    public T asset() {
        return loaded.asset();
    }

    List<String> warnings() {
        return loaded.warnings().stream()
                .map(warning -> name + ": " + warning.message())
                .toList();
    }
}
