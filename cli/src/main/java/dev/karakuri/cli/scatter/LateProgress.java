package dev.karakuri.cli.scatter;

import dev.karakuri.cli.console.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only once a run has turned out to be long. */
final class LateProgress implements AutoCloseable {
    private static final int STEPS = 100;

    private final PrintWriter err;
    private final long showAt;
    private @Nullable Progress bar;
    private int steps;

    LateProgress(PrintWriter err, Duration delay) {
        this.err = err;
        showAt = System.nanoTime() + delay.toNanos();
    }

    void reach(double done) {
        if (bar == null && done < 1 && System.nanoTime() - showAt >= 0) {
            bar = new Progress(err, "scatter", STEPS);
        }
        for (; bar != null && steps < (int) (done * STEPS); steps++) {
            bar.step();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
