package dev.karakuri.assets.spi;

import java.nio.file.Path;

/** A source whose root is a folder on disk, so that a path which leaves it is never read but still means a file. */
public interface DiskFolder {
    Path root();
}
