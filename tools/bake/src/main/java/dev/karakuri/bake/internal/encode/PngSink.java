package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Images;
import java.io.IOException;
import java.nio.file.Path;

/** One frame as a PNG. */
final class PngSink implements FrameSink {
    private final AtomicFile file;
    private final boolean transparent;

    PngSink(Path target, boolean transparent) throws IOException {
        this.transparent = transparent;
        file = AtomicFile.begin(target);
    }

    static byte[] encode(ArgbImage frame, boolean transparent) {
        return transparent ? Images.encodePng(frame) : Images.encodeOpaquePng(frame);
    }

    @Override
    public void write(ArgbImage frame) throws IOException {
        file.stream().write(encode(frame, transparent));
    }

    @Override
    public void commit() throws IOException {
        file.commit();
    }

    @Override
    public void close() {
        file.close();
    }
}
