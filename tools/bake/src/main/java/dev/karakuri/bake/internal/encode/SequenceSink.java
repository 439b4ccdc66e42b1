package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.bake.spi.NumberedName;
import dev.karakuri.bake.spi.StagedFiles;
import java.io.IOException;
import java.nio.file.Path;

/** A numbered PNG for each frame. */
final class SequenceSink implements FrameSink {
    private final StagedFiles files;
    private final NumberedName name;
    private final boolean transparent;
    private long number;

    SequenceSink(Path pattern, NumberedName name, long firstNumber, int count, boolean transparent) throws IOException {
        for (int i = 0; i < count; i++) {
            InputGuard.checkOutput(pattern.resolveSibling(name.with(firstNumber + i)));
        }
        this.name = name;
        this.transparent = transparent;
        number = firstNumber;
        files = StagedFiles.beside(pattern);
    }

    @Override
    public void write(ArgbImage frame) throws IOException {
        files.write(name.with(number++), PngSink.encode(frame, transparent));
    }

    @Override
    public void commit() throws IOException {
        files.commit();
    }

    @Override
    public void close() {
        files.close();
    }
}
