package dev.karakuri.assets.spi;

import java.util.List;

/** A source that knows all its files at once, as an archive does. */
public interface FileIndex {
    /** Their full names, sorted. */
    List<String> files();
}
