package dev.karakuri.webviewer.files;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of the panel's lists.
 *
 * @param chosen an index of the names
 */
public record Choice(List<String> names, int chosen) {
    /** With a last entry, called {@code none}, that stands for null; or without, if that is null. */
    static <T> Choice of(List<T> options, @Nullable T chosen, Function<T, String> name, @Nullable String none) {
        return new Choice(
                Stream.concat(options.stream().map(name), none == null ? Stream.empty() : Stream.of(none))
                        .toList(),
                chosen == null ? options.size() : options.indexOf(chosen));
    }

    /** The option at an index of such a list. */
    static <T> @Nullable T option(List<T> options, int index) {
        return index == options.size() ? null : options.get(index);
    }
}
