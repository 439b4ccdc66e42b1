package dev.karakuri.cli.scatter;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/**
 * Standard output, which cannot be taken back. The start is held until the run has succeeded, so a request that fails
 * prints nothing unless it is very large. Each write must be whole UTF-8 characters.
 */
final class HeldOutput extends OutputStream {
    private static final int MOST_HELD = 16 << 20;

    private final PrintWriter out;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private boolean released;

    HeldOutput(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        held.write(bytes, offset, length);
        if (released || held.size() > MOST_HELD) {
            release();
        }
    }

    /** Sends what is held, and fails if the reader has gone, so that no more is placed for nobody. */
    void release() throws IOException {
        released = true;
        out.write(held.toString(StandardCharsets.UTF_8));
        held.reset();
        if (out.checkError()) {
            throw new IOException("standard output could not be written");
        }
    }
}
