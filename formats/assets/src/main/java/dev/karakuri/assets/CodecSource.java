package dev.karakuri.assets;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of another source, with a codec of the caller's. */
record CodecSource(AssetSource source, @Override ImageCodec imageCodec) implements AssetSource {
    @Override
    public @Nullable InputStream open(String name) throws IOException {
        return source.open(name);
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return source.list(folder);
    }

    @Override
    public String describe(String name) {
        return source.describe(name);
    }

    @Override
    public byte[] read(String name) throws AssetException {
        return source.read(name);
    }
}
