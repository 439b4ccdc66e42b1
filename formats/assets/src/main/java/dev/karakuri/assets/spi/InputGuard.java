package dev.karakuri.assets.spi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a job from replacing a file that it has read. While a guard is open on a thread, each file on disk that a source
 * opens there is noted, and {@code AtomicFile} refuses to take the place of one. So it covers every reader and writer,
 * and whatever one file names in another, without their knowing. Where none is open, as in a game, nothing is noted.
 *
 * <p>Files are compared as the file system sees them, so links, hard links and letter case make no difference.
 */
public final class InputGuard implements AutoCloseable {
    private static final ThreadLocal<@Nullable InputGuard> OPEN = new ThreadLocal<>();

    private final @Nullable InputGuard outer = OPEN.get();
    private final Set<Path> rewritable = new HashSet<>();

    /** By size, which all the names of one file share, so that an output is compared with few of them. */
    private final Map<Long, Set<Path>> inputs = new HashMap<>();

    private final List<Search> searches = new ArrayList<>();

    /** Not a {@code Runnable}, which a browser's compiler would take to be run, with all the files that it opens. */
    interface Search {
        void run();
    }

    private InputGuard() {}

    /** Starts a job on this thread. A guard that is open already sees nothing of it. */
    public static InputGuard open() {
        InputGuard guard = new InputGuard();
        OPEN.set(guard);
        return guard;
    }

    /** Whether a job is guarded on this thread. */
    public static boolean isOpen() {
        return OPEN.get() != null;
    }

    /** Notes that the job reads {@code file}, and returns it. */
    public static Path reading(Path file) {
        InputGuard guard = OPEN.get();
        long size = guard == null ? -1 : sizeOf(file);
        if (guard != null && size >= 0) {
            guard.inputs.computeIfAbsent(size, unused -> new LinkedHashSet<>()).add(file);
        }
        return file;
    }

    /** Notes a search that opens a file which an input names out of its reach. It runs only before a file is replaced. */
    static void naming(Search search) {
        InputGuard guard = OPEN.get();
        if (guard != null) {
            guard.searches.add(search);
        }
    }

    /** Lets the job write {@code output} although it reads it. */
    public static void allowRewriting(Path output) {
        InputGuard guard = OPEN.get();
        if (guard != null) {
            guard.rewritable.add(output);
        }
    }

    /** Fails if {@code output} is a file that the job has read, or that such a file names. */
    public static void checkOutput(Path output) throws IOException {
        InputGuard guard = OPEN.get();
        long size = guard == null ? -1 : sizeOf(output);
        if (guard == null || size < 0 || guard.rewritable.contains(output)) {
            return;
        }
        guard.searches.forEach(Search::run);
        guard.searches.clear();
        for (Path input : guard.inputs.getOrDefault(size, Set.of())) {
            if (Files.exists(input) && Files.isSameFile(input, output)) {
                String which = input.normalize().equals(output.normalize()) ? "" : ", as " + input;
                throw new IOException(Text.printable(output + ": cannot be written: it is also an input" + which)
                        + "; choose another name for the output");
            }
        }
    }

    /** Or -1 for what has no content to lose: a missing file, a device or a pipe. */
    private static long sizeOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.isRegularFile() ? attributes.size() : -1;
        } catch (IOException missing) {
            return -1;
        }
    }

    @Override
    public void close() {
        OPEN.set(outer);
    }
}
