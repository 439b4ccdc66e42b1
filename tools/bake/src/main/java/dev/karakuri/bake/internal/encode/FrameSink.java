package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.ArgbImage;
import java.io.IOException;

/** Takes the frames of a clip in order, all of one size. Nothing appears under the output's name before a commit. */
public interface FrameSink extends AutoCloseable {
    /** Adds a frame, which the caller must not change afterwards. */
    void write(ArgbImage frame) throws IOException;

    /** Finishes the output and gives it its name. */
    void commit() throws IOException;

    /** Discards whatever was not committed. */
    @Override
    void close() throws IOException;
}
