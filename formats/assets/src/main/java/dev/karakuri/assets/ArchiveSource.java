package dev.karakuri.assets;

import dev.karakuri.assets.internal.zip.ZipArchive;
import dev.karakuri.assets.spi.FileIndex;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of a zip. */
record ArchiveSource(ZipArchive zip) implements AssetSource, FileIndex {
    @Override
    public @Nullable InputStream open(String name) throws IOException {
        return zip.open(name);
    }

    @Override
    public List<String> list(String folder) {
        return zip.list(folder);
    }

    @Override
    public String describe(String name) {
        return zip.describe(name);
    }

    @Override
    public List<String> files() {
        return zip.files();
    }
}
