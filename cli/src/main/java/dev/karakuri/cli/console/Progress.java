package dev.karakuri.cli.console;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar: redrawn in place at a terminal, and a line every few seconds in a log. One step shows none. */
public final class Progress implements AutoCloseable {
    private static final int COLUMNS = 78;

    private final PrintWriter err;

    // Java 22 to 24 have a console even in a pipe, where a log then gets the bar of a terminal.
    @SuppressWarnings("SystemConsoleNull")
    private final boolean terminal = System.console() != null;

    private final @Nullable ProgressBar bar;
    private String shown = "";

    /** Starts a bar of {@code steps} steps. */
    public Progress(PrintWriter err, String task, long steps) {
        this.err = err;
        bar = steps < 2
                ? null
                : new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(steps)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(terminal ? 200 : 5000)
                        .setConsumer(new DelegatingProgressBarConsumer(this::show, COLUMNS))
                        .build();
    }

    private synchronized void show(String line) {
        if (line.equals(shown)) {
            return;
        }
        shown = line;
        err.print(terminal ? "\r" + line : line + System.lineSeparator());
        err.flush();
    }

    /** Counts one step as done. */
    public void step() {
        if (bar != null) {
            bar.step();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            if (terminal) {
                err.println();
            }
        }
    }
}
