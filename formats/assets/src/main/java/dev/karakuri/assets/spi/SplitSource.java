package dev.karakuri.assets.spi;

import java.io.IOException;
import java.util.List;

/** A source of several parts, some of which can be reached only through a file in them, as a class path's jars can. */
public interface SplitSource {
    /** The bare names in {@code folder}, with those of the part that holds {@code file}. */
    List<String> listBeside(String file, String folder) throws IOException;
}
