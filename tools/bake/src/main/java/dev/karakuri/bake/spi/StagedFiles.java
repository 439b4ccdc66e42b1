package dev.karakuri.bake.spi;

import dev.karakuri.assets.spi.InputGuard;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Several files of one folder that appear together or not at all, where {@code AtomicFile} does that for one. They wait
 * in a hidden folder, which closing or an interrupt of the process removes.
 */
public final class StagedFiles implements AutoCloseable {
    private final Path folder;
    private final Set<String> names = new LinkedHashSet<>();
    private final Thread onExit = new Thread(this::discard, "karakuri-discard");
    private @Nullable Path waitingRoom;
    private boolean discarded;

    private StagedFiles(Path folder) {
        this.folder = folder;
    }

    /** Starts a set for {@code folder}. If only the folder itself is missing, the commit makes it. */
    public static StagedFiles in(Path folder) throws IOException {
        StagedFiles files = new StagedFiles(folder);
        Runtime.getRuntime().addShutdownHook(files.onExit);
        try {
            files.createWaitingRoom();
        } catch (IOException e) {
            files.close();
            throw failure(folder, e);
        }
        return files;
    }

    /** Starts a set for the folder that {@code file} lies in. */
    public static StagedFiles beside(Path file) throws IOException {
        Path folder = file.getParent();
        return in(folder == null ? Path.of(".") : folder);
    }

    private synchronized void createWaitingRoom() throws IOException {
        if (discarded) {
            throw new IOException("interrupted");
        }
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException("it is not a folder");
        }
        Path existing = Files.exists(folder) ? folder : folder.toAbsolutePath().resolveSibling(".");
        waitingRoom = Files.createTempDirectory(existing, ".karakuri-");
    }

    /** Adds a file of this name. */
    public synchronized void write(String name, byte[] bytes) throws IOException {
        Path target = folder.resolve(name);
        try {
            if (Files.isDirectory(target)) {
                throw new IOException("it is a folder");
            }
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new AccessDeniedException(name);
            }
            names.add(name);
            Files.write(waitingRoom().resolve(name), bytes);
        } catch (IOException e) {
            throw failure(target, e);
        }
    }

    /** Gives every file its name. An interrupt waits until all have one. */
    public synchronized void commit() throws IOException {
        for (String name : names) {
            InputGuard.checkOutput(folder.resolve(name));
        }
        try {
            Path from = waitingRoom();
            if (!Files.isDirectory(folder)) {
                Files.createDirectory(folder);
            }
            for (String name : names) {
                Files.move(from.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw failure(folder, e);
        }
        discard();
    }

    private Path waitingRoom() throws IOException {
        if (waitingRoom == null) {
            throw new IOException("interrupted");
        }
        return waitingRoom;
    }

    private synchronized void discard() {
        discarded = true;
        Path room = waitingRoom;
        waitingRoom = null;
        if (room == null) {
            return;
        }
        try {
            for (String name : names) {
                // Unlike deleteIfExists, this passes over a name that was too long to make.
                if (Files.exists(room.resolve(name))) {
                    Files.delete(room.resolve(name));
                }
            }
            Files.delete(room);
        } catch (IOException ignored) {
            // Whatever failure led here is the one to report.
        }
    }

    /** Removes whatever was not committed. */
    @Override
    public void close() {
        discard();
        ExitHooks.remove(onExit);
    }

    public static IOException failure(Path target, IOException cause) {
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        if (cause instanceof NoSuchFileException) {
            reason = "no such folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        }
        return new IOException(target + ": cannot be written: " + (reason == null ? cause : reason), cause);
    }
}
