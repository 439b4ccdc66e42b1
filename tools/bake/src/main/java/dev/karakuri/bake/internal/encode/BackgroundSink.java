package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.ArgbImage;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Encodes on a thread of its own while the caller draws the next frame. A failure surfaces from a later call. */
final class BackgroundSink implements FrameSink {
    private static final int MOST_WAITING = 2;

    private final FrameSink encoder;
    private final Queue<Future<?>> waiting = new ArrayDeque<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread worker = new Thread(work, "karakuri-encoder");
        worker.setDaemon(true);
        return worker;
    });

    BackgroundSink(FrameSink encoder) {
        this.encoder = encoder;
    }

    @Override
    public void write(ArgbImage frame) throws IOException {
        drainTo(MOST_WAITING - 1);
        waiting.add(thread.submit(() -> {
            encoder.write(frame);
            return frame.width();
        }));
    }

    @Override
    public void commit() throws IOException {
        drainTo(0);
        encoder.commit();
    }

    private void drainTo(int count) throws IOException {
        try {
            while (waiting.size() > count) {
                waiting.remove().get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    @Override
    public void close() throws IOException {
        thread.shutdownNow();
        try {
            // The encoder is not thread-safe, so the frame in hand finishes first.
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        encoder.close();
    }
}
