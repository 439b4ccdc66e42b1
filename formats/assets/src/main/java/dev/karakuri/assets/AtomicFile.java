package dev.karakuri.assets;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.InputGuard;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that appears whole or not at all. It is written beside its target and renamed by {@link #commit}. Closing it
 * first, or an interrupt of the process, removes what was written and leaves an older file as it was. Every failure
 * names the target. One thread at a time may use an instance.
 *
 * <pre>{@code
 * try (AtomicFile file = AtomicFile.begin(target)) {
 *     file.stream().write(bytes);
 *     file.commit();
 * }
 * }</pre>
 */
public final class AtomicFile implements AutoCloseable {
    private static final int LONGEST_EXTENSION = 16;

    private final Path named;
    private final Path target;
    private final Path temporary;
    private final Thread onExit = new Thread(this::discard, "karakuri-discard");
    private @Nullable OutputStream stream;
    private boolean finished;

    /** What goes into a file. */
    @FunctionalInterface
    public interface Contents {
        /** Writes all of it. {@code out} is buffered, and need not be closed. */
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile(Path named, Path target, Path temporary) {
        this.named = named;
        this.target = target;
        this.temporary = temporary;
    }

    /** Replaces {@code target} with {@code bytes}. */
    public static void write(Path target, byte[] bytes) throws IOException {
        write(target, out -> out.write(bytes));
    }

    /** Replaces {@code target} with what {@code contents} writes, unless that throws. */
    public static void write(Path target, Contents contents) throws IOException {
        try (AtomicFile file = begin(target)) {
            contents.writeTo(file.stream());
            file.commit();
        }
    }

    /** Starts a file, failing at once if {@code target} could not be written. Its folder must exist. */
    public static AtomicFile begin(Path target) throws IOException {
        InputGuard.checkOutput(target);
        AtomicFile file;
        try {
            Path real = Files.isRegularFile(target) ? target.toRealPath() : target.toAbsolutePath();
            if (Files.isDirectory(real)) {
                throw new FileSystemException(null, null, "it is a folder");
            }
            if (Files.exists(real) && !Files.isWritable(real)) {
                throw new FileSystemException(null, null, "permission denied");
            }
            String name = temporaryName(Bytes.nameOf(target));
            Path temporary =
                    isDevice(real) ? Paths.get(System.getProperty("java.io.tmpdir"), name) : real.resolveSibling(name);
            file = new AtomicFile(target, real, temporary);
        } catch (IOException e) {
            throw failure(target, e);
        }
        try {
            Runtime.getRuntime().addShutdownHook(file.onExit);
            file.create();
        } catch (IllegalStateException exiting) {
            throw failure(target, new IOException("interrupted", exiting));
        } catch (IOException e) {
            file.close();
            throw failure(target, e);
        }
        return file;
    }

    /**
     * The file that is being written, for another program or library to fill in place of {@link #stream}. It exists, is
     * empty at first, and has the target's extension.
     */
    public Path temporaryPath() {
        return temporary;
    }

    /** The one buffered stream into the file. {@link #commit} and {@link #close} close it. */
    public OutputStream stream() throws IOException {
        if (stream == null) {
            try {
                OutputStream file = Files.newOutputStream(temporary, StandardOpenOption.WRITE);
                stream = new BufferedOutputStream(new NamedOutput(file), 1 << 16);
            } catch (IOException e) {
                throw failure(named, e);
            }
        }
        return stream;
    }

    /** Puts the finished file in the target's place. A device or a pipe is written to, not replaced. */
    public void commit() throws IOException {
        InputGuard.checkOutput(named);
        if (stream != null) {
            stream.close();
        }
        try {
            if (isDevice(target)) {
                try (OutputStream device = Files.newOutputStream(target, StandardOpenOption.WRITE)) {
                    Files.copy(temporary, device);
                }
                discard();
            } else {
                try (FileChannel written = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                    written.force(false);
                }
                rename();
            }
        } catch (IOException e) {
            throw failure(named, e);
        }
    }

    /** Removes what was written, unless it was committed. */
    @Override
    public void close() {
        try {
            if (stream != null) {
                stream.close();
            }
        } catch (IOException ignored) {
            // The bytes that could not be flushed are about to be discarded.
        }
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException ignored) {
            // The process is exiting, and the hook has nothing left to do.
        }
    }

    private synchronized void create() throws IOException {
        if (finished) {
            throw new IOException("interrupted");
        }
        Files.createFile(temporary);
    }

    private synchronized void rename() throws IOException {
        PosixFileAttributeView older = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (older != null && Files.exists(target)) {
            Files.setPosixFilePermissions(temporary, older.readAttributes().permissions());
        }
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        finished = true;
    }

    private synchronized void discard() {
        finished = true;
        try {
            Files.deleteIfExists(temporary);
        } catch (IOException ignored) {
            // Whatever failure led here is the one to report.
        }
    }

    private static boolean isDevice(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    private static String temporaryName(String name) {
        int dot = name.lastIndexOf('.');
        String extension = dot < 0 || name.length() - dot > LONGEST_EXTENSION ? "" : name.substring(dot);
        return ".karakuri-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + extension;
    }

    private static IOException failure(Path target, IOException cause) {
        return new IOException(target + ": cannot be written: " + Bytes.reason(cause), cause);
    }

    /** Gives the target's name to a full disk's message, and keeps each write's native buffer small. */
    private final class NamedOutput extends OutputStream {
        private static final int CHUNK = 1 << 18;

        private final OutputStream file;

        NamedOutput(OutputStream file) {
            this.file = file;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                for (long done = 0; done < length; done += CHUNK) {
                    file.write(bytes, offset + (int) done, (int) Math.min(CHUNK, length - done));
                }
            } catch (IOException e) {
                throw failure(named, e);
            }
        }

        @Override
        public void close() throws IOException {
            try {
                file.close();
            } catch (IOException e) {
                throw failure(named, e);
            }
        }
    }
}
