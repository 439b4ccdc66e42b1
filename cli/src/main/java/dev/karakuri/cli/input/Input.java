package dev.karakuri.cli.input;

import dev.karakuri.assets.Loaded;

/**
 * A loaded argument.
 *
 * @param <T> the kind of asset
 */
public record Input<T>(InputFile file, Loaded<T> loaded) {
    /** How messages call it. */
    public String name() {
        return file.name();
    }

    public T asset() {
        return loaded.asset();
    }
}
