package dev.karakuri.cli.console;

import dev.karakuri.bake.BakeProgress;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Shows a baker's progress, with a new bar each time that it starts from 0. */
public final class BakeProgressBar implements BakeProgress, AutoCloseable {
    private final PrintWriter err;
    private final String task;
    private @Nullable Progress bar;

    public BakeProgressBar(PrintWriter err, String task) {
        this.err = err;
        this.task = task;
    }

    @Override
    public void reached(long done, long total) {
        if (bar == null) {
            bar = new Progress(err, task, total);
        } else {
            bar.step();
        }
        if (done == total) {
            close();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }
}
