package dev.karakuri.cli.play;

import dev.karakuri.cli.console.Failures;
import dev.karakuri.cli.console.Warnings;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.cli.options.PictureSize;
import dev.karakuri.scene.CameraTrack;
import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParameterException;

/** Loads on a thread of its own: when a file changes, when files are dropped, and when asked. */
final class HotReloader implements AutoCloseable {
    private static final long POLL_MILLISECONDS = 120;

    /** What the loading thread has to tell. */
    sealed interface News {}

    /** A load has begun; one {@link Ready} or {@link Failed} follows. */
    record Loading() implements News {}

    /** A new version: of the same files, or else of others. */
    record Ready(FramedScene show, boolean sameFiles) implements News {}

    /** The last good version stays. */
    record Failed(String message, boolean sameFiles) implements News {}

    private interface Job {
        FramedScene run() throws IOException;
    }

    private final FramedSceneLoader loader;
    private final InputOptions inputs;
    private final Queue<News> news = new ConcurrentLinkedQueue<>();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread loading = new Thread(work, "karakuri-reload");
        loading.setDaemon(true);
        return loading;
    });
    private volatile PictureSize size;
    // The loading thread owns these four once it runs.
    private FramedScene show;
    private FileWatcher watch;
    private List<String> folderModels;
    private int folderIndex;

    /** Loads the first version on the caller's thread, and starts watching. */
    HotReloader(FramedSceneLoader loader, List<String> files, PictureSize size) throws IOException {
        this.loader = loader;
        this.size = size;
        inputs = loader.options().inputs();
        ModelFolder expanded = ModelFolder.expand(files, inputs, Warnings.to(loader.command()));
        folderModels = expanded.models();
        watch = WatchedFiles.watch(expanded.arguments(), inputs);
        show = loader.load(expanded.arguments(), null, size);
        news.add(new Ready(show, false));
        var unused = thread.scheduleWithFixedDelay(
                this::reloadIfChanged, POLL_MILLISECONDS, POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    /** The oldest news that was not yet taken, or null. The first is the first version. */
    @Nullable
    News next() {
        return news.poll();
    }

    /** Sets the shape of the picture that later shows are framed for. */
    void setSize(PictureSize size) {
        this.size = size;
    }

    /** Loads the same files again, and frames them afresh. */
    void reframe() {
        thread.execute(() -> attempt(true, () -> reload(null)));
    }

    /** Shows files or folders in place of those of their roles. If that fails, nothing changes. */
    void drop(List<String> files) {
        thread.execute(() -> attempt(false, () -> {
            ModelFolder expanded = ModelFolder.expand(files, inputs, Warnings.to(loader.command()));
            if (!expanded.models().isEmpty()) {
                folderModels = expanded.models();
                folderIndex = 0;
            }
            return replace(expanded.arguments());
        }));
    }

    /** Goes on or back among the models of the last folder, if there was one. */
    void browse(int steps) {
        thread.execute(() -> {
            if (!folderModels.isEmpty()) {
                folderIndex = Math.floorMod(folderIndex + steps, folderModels.size());
                attempt(false, () -> replace(List.of(folderModels.get(folderIndex))));
            }
        });
    }

    private void reloadIfChanged() {
        if (watch.poll()) {
            attempt(true, () -> reload(show.framing()));
        }
    }

    private FramedScene reload(@Nullable CameraTrack framing) throws IOException {
        List<String> files = show.parts().stream().map(FileRole.Part::argument).toList();
        watch = WatchedFiles.watch(files, inputs);
        return loader.load(files, framing, size);
    }

    private FramedScene replace(List<String> dropped) throws IOException {
        List<String> files = FileRole.afterDrop(show.parts(), dropped, inputs);
        FileWatcher theirs = WatchedFiles.watch(files, inputs);
        FramedScene loaded = loader.load(files, null, size);
        watch = theirs;
        return loaded;
    }

    private void attempt(boolean sameFiles, Job job) {
        news.add(new Loading());
        try {
            show = job.run();
            news.add(new Ready(show, sameFiles));
        } catch (ParameterException twoScenes) {
            news.add(new Failed(String.valueOf(twoScenes.getMessage()), sameFiles));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            news.add(new Failed(Failures.describe(e), sameFiles));
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
