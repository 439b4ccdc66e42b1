package dev.karakuri.webviewer.files;

import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.spi.Names;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Files that the page has read, by their paths. */
record MemorySource(Map<String, byte[]> files, ImageCodec imageCodec) implements AssetSource {
    @Override
    public @Nullable InputStream open(String name) {
        byte[] bytes = files.get(name);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    @Override
    public List<String> list(String folder) {
        return Names.childrenOf(folder, files.keySet());
    }
}
